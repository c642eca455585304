// Keeps each fragment with probability alpha. The dice differ by pixel and by depth, so the layers
// of one pixel are kept or lost independently.
#define main shade_glass
#include "oit/glass.frag"
#undef main

uniform highp vec2 size;

varying highp vec4 v_screen; // gl_FragCoord is only mediump, too coarse for a large picture
varying highp float v_nearness;

highp float scramble(highp float number)
{
    return mod(number * (number + 7.0) + 0.5, 1021.0) - 0.5;
}

void main()
{
    shade_glass();
    highp vec3 place = floor(vec3(v_screen.xy / v_screen.w * size, v_nearness * 100.0));
    highp float dice = scramble(scramble(scramble(scramble(place.x) + place.y) + place.z) + place.x);
    if ((dice + 0.5) / 1021.0 > gl_FragColor.a)
        discard;
    gl_FragColor.a = 1.0;
}
