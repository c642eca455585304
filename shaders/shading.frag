// The three places a colour can come from.
precision highp float;

uniform int coloring; // 0 vertex, 1 constant, 2 fragment
uniform vec3 diffuse;

varying vec3 v_color;
varying float v_light;

// GLSL has no random(). Squaring and keeping the remainder scrambles a number well enough.
vec3 scramble(vec3 number)
{
    return mod(number * (number + 7.0) + 0.5, vec3(1021.0, 1031.0, 1033.0)) - 0.5;
}

vec3 noise(vec2 pixel)
{
    return scramble(scramble(scramble(vec3(3.0, 5.0, 8.0) + pixel.x) + pixel.y)) / 1024.0;
}

void main()
{
    vec2 pixel = gl_FragCoord.xy; // copied first, as arithmetic on gl_FragCoord is only mediump
    vec3 color = v_color; // interpolated between the triangle's vertices
    if (coloring == 1)
        color = diffuse; // the same for the whole draw
    if (coloring == 2)
        color = noise(floor(pixel)); // worked out anew for each pixel
    gl_FragColor = vec4(color * v_light, 1.0);
}
