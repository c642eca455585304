// The texel as it is, alpha included.
precision highp float;

uniform sampler2D image;

varying vec2 v_uv;

void main()
{
    gl_FragColor = texture2D(image, v_uv);
}
