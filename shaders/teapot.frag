precision highp float;

uniform sampler2D image;
uniform bool textured;
uniform float alpha;
uniform float cutoff; // a cut-out, such as a leaf, ends where its alpha is below this
uniform bool opaque; // the surface's own alpha does not blend

varying vec2 v_uv;
varying vec4 v_color;
varying float v_light;

void main()
{
    vec4 texel = texture2D(image, v_uv);
    vec4 surface = textured ? texel * v_color : vec4(1.0, 1.0, 0.0, v_color.a);
    if (surface.a < cutoff)
        discard;
    gl_FragColor = vec4(surface.rgb * v_light, opaque ? alpha : surface.a * alpha);
}
