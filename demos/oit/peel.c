/* Depth peeling, far to near. The depth test can find each pixel's farthest fragment. Blend that
 * layer, then find the farthest that is nearer than it, and so on: a selection sort, run for all
 * pixels at once. */
#include "method.h"

static GLuint count_program, find_program, peel_program;

/* Where a layer ends, for each pixel. A pass reads the last from one and writes into the other. */
static Target edges[2];

static int layers_peeled;

/* WebGL 1 has no query for "did that pass draw anything?", so count first. That also gives a box
 * round each layer, and the deep ones are small. */
static int count_layers(const Frame *frame, Rect boxes[MAX_OVERDRAW])
{
    static Image counts;
    Rect whole = {0, 0, frame->width, frame->height};
    glBindFramebuffer(GL_FRAMEBUFFER, edges[0].framebuffer);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    draw_glass(count_program, frame, &glass.mesh);
    glDisable(GL_BLEND);
    read_pixels(whole, &counts);
    return overdraw_boxes(&counts, whole, boxes);
}

/* The count is too high where faces coincide or solids hide them, so a deep peel also looks. */
static bool layer_is_empty(Rect box)
{
    static Image layer;
    read_pixels(box, &layer);
    for (const Pixel *p = layer.pixels; p < layer.pixels + box.width * box.height; p++)
        if (p->r < UINT8_MAX)
            return false;
    return true;
}

static void draw(const Frame *frame)
{
    Rect boxes[MAX_OVERDRAW];
    layers_peeled = min_int(count_layers(frame, boxes), glass.layers);

    /* 1. The solids stand in for a layer before the first, so glass behind them never passes.
     * Black is an edge behind everything, and white one in front. */
    for (int i = 0; i < 2; i++) {
        glBindFramebuffer(GL_FRAMEBUFFER, edges[i].framebuffer);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }
    glEnable(GL_DEPTH_TEST);
    glBindTexture(GL_TEXTURE_2D, edges[0].color);
    if (glass.depth_test)
        draw_solids(find_program, frame);
    glUseProgram(peel_program);
    glUniform1i(uniform(peel_program, "this_edge"), 1);

    glDepthFunc(GL_GREATER);
    glClearDepthf(0);
    glClearColor(1, 1, 1, 1);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glEnable(GL_SCISSOR_TEST);
    for (int i = 0; i < layers_peeled; i++) {
        const Target *next = &edges[i % 2], *last = &edges[1 - i % 2];
        glScissor(boxes[i].x, boxes[i].y, boxes[i].width, boxes[i].height);

        /* 2. Find the layer: of what is left, the depth test keeps the farthest. */
        glBindFramebuffer(GL_FRAMEBUFFER, next->framebuffer);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        glDisable(GL_BLEND);
        glBindTexture(GL_TEXTURE_2D, last->color);
        draw_glass(find_program, frame, &glass.mesh);
        if (i % 4 == 1 && layers_peeled - i > 16 && layer_is_empty(boxes[i]))
            layers_peeled = i;

        /* 3. Blend all that lies in it. Faces that touch are in one layer, and none is lost. */
        glBindFramebuffer(GL_FRAMEBUFFER, frame->framebuffer);
        glDisable(GL_DEPTH_TEST);
        glEnable(GL_BLEND);
        glActiveTexture(GL_TEXTURE1);
        glBindTexture(GL_TEXTURE_2D, next->color);
        glActiveTexture(GL_TEXTURE0);
        draw_glass(peel_program, frame, &glass.mesh);
    }

    /* 4. Leave things as the other methods, and the next frame, expect them. */
    glBindFramebuffer(GL_FRAMEBUFFER, frame->framebuffer);
    glDisable(GL_SCISSOR_TEST);
    glDepthFunc(GL_LESS);
    glClearDepthf(1);
}

static const char *prepare(int width, int height)
{
    static Message reason;
    if (!pixels_can_be_read(&reason))
        return reason.text;
    bool made = target_resize(&edges[0], width, height, TARGET_DEPTH) &&
                target_resize(&edges[1], width, height, TARGET_DEPTH);
    return made ? NULL : "this GL cannot make the offscreen targets that peel needs at this size";
}

static Message readout(void)
{
    return message("layers peeled: %d%s", layers_peeled,
                   layers_peeled == MAX_OVERDRAW ? ", the most that can be counted" : "");
}

static void setup(void)
{
    count_program = shader_program("oit/glass.vert", "oit/count.frag");
    find_program = shader_program("oit/glass.vert", "oit/find.frag");
    peel_program = shader_program("oit/glass.vert", "oit/peel.frag");
}

const Method peel_method = {setup, prepare, draw, readout};
