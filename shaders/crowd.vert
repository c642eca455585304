// A square that always faces the eye. It is a point, or four vertices that all carry its centre.
attribute vec3 position;
attribute vec4 color; // the fourth byte says which corner: 0 to 3

uniform mat4 projection;
uniform mat4 model_view;
uniform float side;   // 0 for points
uniform float pixels; // a point's side at a distance of 1

varying vec3 v_color;

void main()
{
    float corner = color.a * 255.0 + 0.5;
    vec2 offset = floor(vec2(mod(corner, 2.0), corner / 2.0)) - 0.5;
    v_color = color.rgb;
    gl_Position = projection * (model_view * vec4(position, 1.0) + vec4(offset * side, 0.0, 0.0));
    gl_PointSize = pixels / gl_Position.w;
}
