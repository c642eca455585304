attribute vec3 position;
attribute vec2 uv;

uniform mat4 projection;
uniform mat4 model_view;

varying vec2 v_uv;

void main()
{
    v_uv = uv;
    gl_Position = projection * model_view * vec4(position, 1.0);
}
