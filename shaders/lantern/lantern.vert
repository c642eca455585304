attribute vec3 position;
attribute vec3 normal;
attribute vec2 uv;
attribute vec4 color;

uniform mat4 projection;
uniform mat4 model_view;

varying vec3 v_place, v_normal; // in the scene, for the solids and the panes, which have no matrix
varying vec4 v_color, v_clip;
varying vec2 v_uv;

void main()
{
    v_place = position;
    v_normal = normal;
    v_color = color;
    v_uv = uv;
    v_clip = projection * model_view * vec4(position, 1.0);
    gl_Position = v_clip;
}
