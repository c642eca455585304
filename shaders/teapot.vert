attribute vec3 position;
attribute vec3 normal;
attribute vec2 uv;

uniform mat4 projection;
uniform mat4 model_view;
uniform bool lit;

varying vec2 v_uv;
varying float v_light;

void main()
{
    // From the upper left, and on both sides of a face, as glass shows its inside too.
    vec3 facing = (model_view * vec4(normal, 0.0)).xyz;
    v_light = lit ? 0.25 + 0.75 * abs(dot(facing, vec3(-0.36, 0.48, 0.8))) : 1.0;
    v_uv = uv;
    gl_Position = projection * model_view * vec4(position, 1.0);
}
