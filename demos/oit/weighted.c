/* Weighted blended transparency (McGuire and Bavoil, 2013). Sums and products do not depend on
 * order, so build the picture from those:
 *
 *     result = average colour * (1 - revealed) + background * revealed
 *
 * `revealed`, the product of every (1 - alpha), is exact. The average is a guess. */
#include "method.h"

static GLuint weighted_program, average_program;
static Target sums;

static void draw(const Frame *frame)
{
    /* 1. Offscreen, the solids leave only their depth. */
    glBindFramebuffer(GL_FRAMEBUFFER, sums.framebuffer);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    draw_solids(glass.program, frame);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);

    /* 2. Add up weighted colours, and in alpha their weights. The sums outgrow 0..1. */
    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    draw_glass(weighted_program, frame, &glass.mesh);

    /* 3. Multiply the picture by each (1 - alpha). Its alpha was 1, so it becomes `revealed`. */
    glBindFramebuffer(GL_FRAMEBUFFER, frame->framebuffer);
    glBlendFunc(GL_ZERO, GL_ONE_MINUS_SRC_ALPHA);
    draw_glass(glass.program, frame, &glass.mesh);

    /* 4. Fill what is not revealed with the average. */
    glDisable(GL_DEPTH_TEST);
    glBlendFunc(GL_ONE_MINUS_DST_ALPHA, GL_ONE);
    glUseProgram(average_program);
    glBindTexture(GL_TEXTURE_2D, sums.color);
    name_draws("the average");
    mesh_draw_screen(frame->width, frame->height);
    glBindTexture(GL_TEXTURE_2D, 0); /* the next frame draws into it again */
    glDepthMask(GL_TRUE);
}

static const char *prepare(int width, int height)
{
    if (gl_features.half_float_colors &&
        target_resize(&sums, width, height, TARGET_HALF_FLOAT | TARGET_DEPTH))
        return NULL;
    return "weighted needs half-float targets (OES_texture_half_float and "
           "EXT_color_buffer_half_float), which this GL lacks; peel and bsp need nothing";
}

static void setup(void)
{
    weighted_program = shader_program("oit/glass.vert", "oit/weighted.frag");
    average_program = shader_program("screen.vert", "oit/average.frag");
}

const Method weighted_method = {.setup = setup, .prepare = prepare, .draw = draw};
