// Shows a picture as a browser shows a premultiplied canvas over its page.
precision highp float;

uniform sampler2D picture;
uniform vec2 squares;      // how many fit across and down
uniform float dark_square; // 1.0 makes the page plain white

varying vec2 v_uv;

void main()
{
    vec2 square = floor(vec2(v_uv.x, 1.0 - v_uv.y) * squares);
    float page = mod(square.x + square.y, 2.0) < 0.5 ? 1.0 : dark_square;
    vec4 canvas = texture2D(picture, v_uv);
    gl_FragColor = vec4(canvas.rgb + page * (1.0 - canvas.a), 1.0);
}
