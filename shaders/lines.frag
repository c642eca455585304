// Black and white rows by turns, at both sides: half of white's light on any screen.
precision highp float;

uniform float rows;

varying vec2 v_uv;

void main()
{
    if (abs(v_uv.x - 0.5) < 0.2)
        discard;
    gl_FragColor = vec4(vec3(mod(floor(v_uv.y * rows), 2.0)), 1.0);
}
