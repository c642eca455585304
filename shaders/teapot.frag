precision highp float;

uniform sampler2D image;
uniform bool textured;
uniform float alpha;

varying vec2 v_uv;
varying vec4 v_color;
varying float v_light;
varying float v_bare; // 1 turns the texel white

void main()
{
    vec4 texel = texture2D(image, v_uv);
    vec4 surface = textured ? max(texel, v_bare) * v_color : vec4(1.0, 1.0, 0.0, v_color.a);
    gl_FragColor = vec4(surface.rgb * v_light, surface.a * alpha);
}
