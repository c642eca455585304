// One term of a weighted average in which nearer layers count for more.
#define main shade_glass
#include "oit/glass.frag"
#undef main

varying highp float v_nearness;

void main()
{
    shade_glass();
    // Scaled to this scene: 1/16 at its back and 16 at its front.
    highp float weight = gl_FragColor.a * exp2(8.0 * v_nearness - 4.0);
    gl_FragColor = vec4(gl_FragColor.rgb, 1.0) * weight;
}
