// Covers the viewport, for passes that work on whole pictures.
attribute vec3 position;
attribute vec2 uv;

varying vec2 v_uv; // 0 to 1 across the viewport

void main()
{
    v_uv = uv;
    gl_Position = vec4(position, 1.0);
}
