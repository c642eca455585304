// Each vertex has a colour, which GL blends smoothly across the triangle.
attribute vec3 position;
attribute vec4 color;

uniform mat4 projection;
uniform mat4 model_view;

varying vec3 v_color;

void main()
{
    v_color = color.rgb;
    gl_Position = projection * model_view * vec4(position, 1.0);
}
