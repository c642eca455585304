// Lighting happens for each fragment, so this only passes the surface on.
attribute vec3 position;
attribute vec3 normal;

uniform mat4 projection;
uniform mat4 model_view;

varying vec3 v_position;
varying vec3 v_normal;

void main()
{
    v_position = position;
    v_normal = normal;
    gl_Position = projection * model_view * vec4(position, 1.0);
}
