// Shared by every method. All that it passes on is linear in the vertex, so a triangle that has
// been cut in two looks just as it did whole.
attribute vec3 position;
attribute vec3 normal;
attribute vec4 color;

uniform mat4 projection;
uniform mat4 model_view;
uniform float alpha;
uniform bool lit;

varying vec4 v_color;
varying float v_light;
varying vec4 v_screen; // once divided by w, 0 to 1 across the picture
varying float v_nearness; // the scene has radius 1: 0 at its back, 1 at its front

void main()
{
    vec4 seen = model_view * vec4(position, 1.0);
    vec3 facing = (model_view * vec4(normal, 0.0)).xyz;
    v_color = vec4(color.rgb, color.a * alpha);
    v_light = lit ? 0.62 + 0.38 * dot(facing, vec3(-0.42, 0.7, 0.57)) : 1.0;
    v_nearness = 0.5 + 0.499 * (seen.z - model_view[3].z);
    gl_Position = projection * seen;
    v_screen = vec4(0.5 * (gl_Position.xy + gl_Position.w), 0.0, gl_Position.w);
}
