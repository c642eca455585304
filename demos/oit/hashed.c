/* Stochastic transparency: keep each fragment with probability alpha, and treat it as solid. The
 * depth test then shows layer k with probability alpha * (1 - alpha)^k, which is just its weight in
 * the exact blend. So the average is right, and no single pixel is. */
#include "method.h"

static GLuint program;

static void draw(const Frame *frame)
{
    /* No blending and no order: oit/hashed.frag discards, and what is left writes depth. */
    glUseProgram(program);
    glUniform2f(uniform(program, "size"), frame->width, frame->height);
    draw_glass(program, frame, &glass.mesh);
}

static void setup(void)
{
    program = shader_program("oit/glass.vert", "oit/hashed.frag");
}

const Method hashed_method = {.setup = setup, .draw = draw};
