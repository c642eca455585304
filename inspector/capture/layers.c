#include "inspector/capture/layers.h"

typedef struct {
    Rect box;
    Survey *survey;
    Styles *styles;
    TwinOutput output;
    int layer;
} Pass;

static Rect whole(const Target *target)
{
    return (Rect){0, 0, target->width, target->height};
}

/* Draws what the demo would, culled and scissored as it would, but blended by our own state. */
static void draw_all(const Draw *draw, GlState ours, const GlState *demo)
{
    ours.cull = demo->cull;
    ours.cull_face = demo->cull_face;
    ours.front_face = demo->front_face;
    if (demo->scissor)
        ours.scissor_box = rect_intersection(ours.scissor_box, demo->scissor_box);
    draw_part(draw, 0, draw_primitives(draw), &ours);
}

static void clear_counts(void *context, GLbitfield mask, const GlState *state)
{
    Pass *pass = context;
    if (mask & GL_COLOR_BUFFER_BIT) {
        /* Asked of GL, which may round 0.3 either way. */
        gl_state_apply(state);
        glClear(GL_COLOR_BUFFER_BIT);
        pass->survey->clear_color = read_pixel(0, 0);
        gl_state_apply(&gl_state_default);
        glClear(GL_COLOR_BUFFER_BIT);
    }
    if (mask & GL_DEPTH_BUFFER_BIT) {
        pass->survey->clear_depth = depth_from_float(state->clear_depth);
        pass->survey->depth_clear_blocked = !state->depth.write;
    }
}

static void draw_counts(void *context, const Draw *draw, const GlState *state)
{
    Pass *pass = context;
    style_number(&pass->survey->styles, state);
    twin_write(TWIN_MARK, (Pixel){.r = 1});
    draw_all(draw, gl_state_adding_inside(pass->box), state);
}

bool capture_counts(const Drawing *drawing, const Target *target, Image *counts, Survey *survey,
                    Message *error)
{
    *survey = (Survey){0};
    Pass pass = {.box = whole(target), .survey = survey};
    Replay replay =
        drawing_replay(drawing, target, &(Observer){&pass, .clear = clear_counts, draw_counts});
    survey->mask_left_off = !replay.final_state.depth.write;
    read_pixels(pass.box, counts);
    return !replay.missing_twin || fail(error, NO_TWIN);
}

static void clear_layer(void *context, GLbitfield mask, const GlState *state)
{
    (void)state;
    if (!(mask & GL_COLOR_BUFFER_BIT))
        return;
    /* Depth too, as clearing half of a packed buffer is slow. The colour needs no clear: only
     * pixels known to have this layer are read. */
    gl_state_apply(&gl_state_default);
    glClear(GL_STENCIL_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

    /* Every fragment counts the stencil up, and only the one that finds it at `layer` is drawn. */
    const Pass *pass = context;
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_EQUAL, pass->layer, 0xFF);
    glStencilOp(GL_INCR, GL_INCR, GL_INCR);
}

static void draw_layer(void *context, const Draw *draw, const GlState *state)
{
    Pass *pass = context;
    twin_write(pass->output, (Pixel){.a = style_number(pass->styles, state)});
    draw_all(draw, gl_state_inside(pass->box), state);
}

void capture_layer(const Drawing *drawing, const Target *target, Rect box, int layer,
                   TwinOutput output, Styles *styles, Image *result)
{
    Pass pass = {.box = box, .styles = styles, .output = output, .layer = layer};
    drawing_replay(drawing, target, &(Observer){&pass, .clear = clear_layer, draw_layer});
    glDisable(GL_STENCIL_TEST);
    read_pixels(box, result);
}

static void clear_depths(void *context, GLbitfield mask, const GlState *state)
{
    (void)context;
    if (mask & GL_DEPTH_BUFFER_BIT && state->depth.write) {
        GlState ours = gl_state_default;
        ours.clear_depth = state->clear_depth;
        gl_state_apply(&ours);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }
}

static void draw_depths(void *context, const Draw *draw, const GlState *state)
{
    const Pass *pass = context;
    if (!state->depth.test || !state->depth.write)
        return;
    GlState ours = gl_state_inside(pass->box);
    ours.depth = state->depth;
    twin_write(TWIN_DEPTH, (Pixel){.a = 1});
    draw_all(draw, ours, state);
}

bool capture_depth_buffer(const Drawing *drawing, const Target *target, Image *depths,
                          Message *error)
{
    Pass pass = {.box = whole(target)};
    Replay replay =
        drawing_replay(drawing, target, &(Observer){&pass, .clear = clear_depths, draw_depths});
    read_pixels(pass.box, depths);
    return !replay.missing_twin || fail(error, NO_TWIN);
}
