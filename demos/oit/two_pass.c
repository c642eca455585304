/* Back faces, then front faces. Exact while a pixel has at most one of each: one convex object. */
#include "method.h"

static void draw(const Frame *frame)
{
    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);

    glEnable(GL_CULL_FACE);
    glCullFace(GL_FRONT);
    draw_glass(glass.program, frame, &glass.mesh);
    glCullFace(GL_BACK);
    draw_glass(glass.program, frame, &glass.mesh);

    glDisable(GL_CULL_FACE);
    glDepthMask(GL_TRUE);
}

const Method two_pass_method = {.draw = draw};
