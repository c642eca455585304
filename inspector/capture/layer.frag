// One layer of the exact picture: the fragments in it that share one blend state.
precision highp float;

uniform highp sampler2D colors;
uniform highp sampler2D styles;
uniform float style;

varying vec2 v_uv;

void main()
{
    if (abs(texture2D(styles, v_uv).a * 255.0 - style) > 0.5)
        discard;
    gl_FragColor = texture2D(colors, v_uv);
}
