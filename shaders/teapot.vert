attribute vec3 position;
attribute vec3 normal;
attribute vec2 uv;
attribute vec4 color; // the material's colour and opacity; white if the model has none

uniform mat4 projection;
uniform mat4 model_view;
uniform bool lit;
uniform bool flip_y;

varying vec2 v_uv;
varying vec4 v_color;
varying float v_light;

void main()
{
    // From the upper left, and on both sides of a face, as glass shows its inside too.
    vec3 facing = (model_view * vec4(normal, 0.0)).xyz;
    v_light = lit ? 0.25 + 0.75 * abs(dot(facing, vec3(-0.36, 0.48, 0.8))) : 1.0;
    v_uv = flip_y ? vec2(uv.x, 1.0 - uv.y) : uv;
    v_color = color;
    gl_Position = projection * model_view * vec4(position, 1.0);
}
