// Covers the viewport, for passes that work on whole pictures.
attribute vec3 position;
attribute vec2 uv;

varying vec2 v_uv;    // in the texture
varying vec2 v_place; // in the viewport, 0 to 1

void main()
{
    v_uv = uv;
    v_place = position.xy * 0.5 + 0.5;
    gl_Position = vec4(position, 1.0);
}
