// Covers the viewport, for passes that work on whole pictures.
attribute vec3 position;

varying vec2 v_uv;

void main()
{
    v_uv = position.xy * 0.5 + 0.5;
    gl_Position = vec4(position, 1.0);
}
