// Ambient light plus one far-away light, worked out at each vertex.
attribute vec3 position;
attribute vec3 normal;
attribute vec2 uv;

uniform mat4 projection;
uniform mat4 model_view;
uniform bool lit;
uniform vec3 ambient;
uniform vec3 light_color;
uniform vec3 light_direction; // the way it shines, seen from the eye

varying vec2 v_uv;
varying vec3 v_light;

void main()
{
    vec3 facing = (model_view * vec4(normal, 0.0)).xyz;
    v_light = lit ? ambient + light_color * max(dot(facing, -light_direction), 0.0) : vec3(1.0);
    v_uv = uv;
    gl_Position = projection * model_view * vec4(position, 1.0);
}
