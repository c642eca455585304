// One particle. Its colour is the light that it adds, and its alpha how much it hides.
precision highp float;

uniform vec4 color;
uniform bool soft;
uniform highp sampler2D solid_distances;

varying vec4 v_clip;
varying vec2 v_uv;

void main()
{
    float cover = max(1.0 - dot(v_uv * 2.0 - 1.0, v_uv * 2.0 - 1.0), 0.0);
    cover *= cover;

    // The depth test cuts a flat square off in a line. Fading as the gap closes hides that line.
    vec2 packed_distance = texture2D(solid_distances, 0.5 + 0.5 * v_clip.xy / v_clip.w).rg;
    float gap = dot(packed_distance, vec2(255.0, 1.0)) / 8.0 - v_clip.w;
    gl_FragColor = color * cover * (soft ? smoothstep(0.0, 0.7, gap) : 1.0);
}
