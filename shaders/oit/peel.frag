// Draws one layer: all that lies between two of the edges that find.frag wrote.
#define main shade_glass
#include "oit/glass.frag"
#undef main

uniform highp sampler2D last_edge, this_edge;

varying highp vec4 v_screen;
varying highp float v_nearness;

const highp vec3 UNPACK = vec3(65536.0, 256.0, 1.0) * (255.0 / 16777216.0);

void main()
{
    // Both lookups come first: one to the right of || crashes Mesa's compiler for the Mali-450.
    highp float far_edge = dot(texture2DProj(last_edge, v_screen).rgb, UNPACK);
    highp float near_edge = dot(texture2DProj(this_edge, v_screen).rgb, UNPACK);
    if (v_nearness <= far_edge || v_nearness > near_edge)
        discard;
    shade_glass();
}
