// The image has no alpha of its own, so a uniform supplies it.
precision highp float;

uniform sampler2D image;
uniform float alpha;

varying vec2 v_uv;
varying vec3 v_light;

void main()
{
    vec4 texel = texture2D(image, v_uv);
    gl_FragColor = vec4(texel.rgb * v_light, texel.a * alpha);
}
