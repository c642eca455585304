// A second depth test, by hand: only what is nearer than the last layer may pass.
precision highp float;

uniform highp sampler2D last_layer; // a sampler is lowp unless told otherwise
uniform vec2 size;
uniform vec4 unpack;      // turns a texel's r, g, b and 1 into its depth
uniform bool write_depth; // without depth textures, depth has to travel as a colour

varying vec4 v_color;
varying float v_light;

// Stored depth is rounded. With no margin, a layer could pass as nearer than itself for ever.
const float MARGIN = 12.0 / 16777216.0;

vec4 pack_depth(float depth)
{
    float whole = min(floor(depth * 16777216.0), 16777215.0);
    vec3 shifted = floor(whole / vec3(65536.0, 256.0, 1.0));
    return vec4((shifted - vec3(0.0, shifted.xy) * 256.0) / 255.0, 1.0);
}

void main()
{
    float depth = gl_FragCoord.z;
    vec3 last = texture2D(last_layer, gl_FragCoord.xy / size).rgb;
    if (depth > dot(vec4(last, 1.0), unpack) - MARGIN)
        discard;
    gl_FragColor = write_depth ? pack_depth(depth) : vec4(v_color.rgb * v_light, v_color.a);
}
