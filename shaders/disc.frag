// A disc on a square, with an edge as soft as is asked for.
precision highp float;

uniform vec4 color;
uniform float reach;        // the square's size, in radii
uniform float softness;     // the share of the radius that fades
uniform bool premultiplied; // then the colour fades with the alpha

varying vec2 v_uv;

void main()
{
    float cover = 1.0 - smoothstep(1.0 - softness, 1.0, length(v_uv * 2.0 - 1.0) * reach);
    gl_FragColor = vec4(color.rgb * (premultiplied ? color.a * cover : 1.0), color.a * cover);
}
