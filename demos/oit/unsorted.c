/* Blend the triangles as they come. The fastest, and wrong wherever a far one comes late. */
#include "method.h"

static void draw(const Frame *frame)
{
    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    draw_glass(glass.program, frame, &glass.mesh);
    glDepthMask(GL_TRUE);
}

const Method unsorted_method = {.draw = draw};
