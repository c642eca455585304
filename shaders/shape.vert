// A tinted object under one lamp. Both sides of a face are lit, as glass shows its inside too.
attribute vec3 position;
attribute vec3 normal;
attribute vec4 color;

uniform mat4 projection;
uniform mat4 model_view;
uniform vec3 tint;
uniform vec3 lamp; // where it is, seen from the eye
uniform bool lit;

varying vec3 v_color;

void main()
{
    vec4 seen = model_view * vec4(position, 1.0);
    v_color = color.rgb * tint;
    if (lit) {
        vec3 facing = normalize((model_view * vec4(normal, 0.0)).xyz);
        v_color *= 0.3 + 0.7 * abs(dot(facing, normalize(lamp - seen.xyz)));
    }
    gl_Position = projection * seen;
}
