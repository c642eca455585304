// A finished layer, faded as a whole. Its colours are premultiplied, so all four channels fade.
precision highp float;

uniform sampler2D layer;
uniform float opacity;

varying vec2 v_uv;

void main()
{
    gl_FragColor = texture2D(layer, v_uv) * opacity;
}
