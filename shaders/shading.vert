attribute vec3 position;
attribute vec3 normal;
attribute vec4 color;

uniform mat4 projection;
uniform mat4 model_view;
uniform bool lit;

varying vec3 v_color;
varying float v_light;

void main()
{
    // Lambert: a surface is as bright as the cosine of the angle at which light meets it.
    vec3 facing = (model_view * vec4(normal, 0.0)).xyz;
    vec3 to_light = normalize(vec3(-0.4, 0.6, 1.0));
    v_light = lit ? 0.15 + 0.85 * max(dot(facing, to_light), 0.0) : 1.0;
    v_color = color.rgb;
    gl_Position = projection * model_view * vec4(position, 1.0);
}
