// Shows a picture. If it holds amounts of light, sRGB's curve turns them into a screen's numbers.
precision highp float;

uniform highp sampler2D picture;
uniform bool holds_light;

varying vec2 v_uv;

void main()
{
    vec3 value = texture2D(picture, v_uv).rgb;
    vec3 encoded = mix(12.92 * value, 1.055 * pow(value, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, value));
    gl_FragColor = vec4(holds_light ? encoded : value, 1.0);
}
