#include "inspector/simulate/trace.h"

#include "inspector/simulate/tests.h"
#include "load/allocate.h"

#include <stdlib.h>

/* The buffers' state, beyond what the trace has. */
typedef struct {
    bool depth_is_inherited, depth_is_stale;
} DepthHistory;

Blended layer_apply(const Script *script, const Layer *layer, vec4s old)
{
    const Action *action = action_of_layer(layer);
    const Event *event = action->event;
    vec4s source = layer->hit->source;
    if (action->forces_alpha || (layer->hit->replaces && script->pass->color_bits[3] == 0))
        source.w = 1;
    if (layer->hit->replaces)
        return (Blended){.color = source};
    if (event->kind == EVENT_CLEAR && !(event->buffers & GL_COLOR_BUFFER_BIT))
        return (Blended){.color = old, .kept = 1};
    return blend_apply(script->pass, &action->blend, event->traits & ENCODES_SRGB, source, old);
}

static void paint(Trace *trace, Layer *layer)
{
    const Script *script = trace_script(trace);
    Blended blended = layer_apply(script, layer, trace->color);
    trace->color = blended.color;
    trace->rounding *= blended.kept;
    if (action_of_layer(layer)->blend.enabled || script->pass->color_bits[0] != 8)
        trace->rounding += rounding_of(script->pass, blended.color);
    layer->clamped = blended.clamped;
    if (layer->covers) {
        trace->color_is_new = true;
        trace->last_cover = (int)(layer - trace->layers);
    }
}

static void play_clear(Trace *trace, Layer *layer, DepthHistory *history)
{
    const Action *action = action_of_layer(layer);
    const Event *event = action->event;
    layer->covers &= (event->buffers & GL_COLOR_BUFFER_BIT) != 0;
    if (event->buffers & GL_COLOR_BUFFER_BIT) {
        paint(trace, layer);
        trace->since_clear = layer->covers ? (int)(layer - trace->layers) + 1 : trace->since_clear;
    }
    if (event->buffers & GL_DEPTH_BUFFER_BIT) {
        if (action->depth.write) {
            trace->depth = layer->hit->depth;
            trace->depth_writer = NULL;
            history->depth_is_inherited = false;
        }
        history->depth_is_stale = trace->depth_writer != NULL;
    }
    if (event->buffers & GL_STENCIL_BUFFER_BIT) {
        unsigned mask = event->stencil.faces[0].write_mask;
        trace->stencil = (uint8_t)((event->stencil.clear_value & mask) | (trace->stencil & ~mask));
    }
}

static void write_depth(Trace *trace, const Layer *layer, DepthHistory *history)
{
    /* After a draw that wrote only depth, it is still that one which hides things. */
    const Layer *writer = trace->depth_writer;
    bool repeats = trace->depth == layer->hit->depth &&
                   (writer ? !blend_writes_color(&action_of_layer(writer)->blend)
                           : history->depth_is_inherited);
    if (!repeats) {
        trace->depth_writer = layer;
        history->depth_is_inherited = false;
    }
    trace->depth = layer->hit->depth;
    history->depth_is_stale = false;
}

static Fate play_fragment(Trace *trace, Layer *layer, DepthHistory *history)
{
    const Script *script = trace_script(trace);
    const Hit *hit = layer->hit;
    const Action *action = hit->action;
    const Event *event = action->event;
    if (hit->too_deep)
        return FATE_NOT_KEPT;
    if (event->fate != PRIMITIVE_SURVIVED)
        return event->fate == PRIMITIVE_CULLED ? FATE_CULLED : FATE_DISCARDED;

    const StencilFace *face = event->stencil.test && script->pass->stencil_bits > 0
                                  ? &event->stencil.faces[hit->back]
                                  : NULL;
    if (face && !stencil_passes(face, trace->stencil)) {
        trace->stencil = stencil_after(face, face->on_fail, trace->stencil);
        return FATE_STENCIL_FAILED;
    }
    bool passes = !tests_depth(script, action) ||
                  depth_passes(script->pass, action->depth.func, hit->depth, trace->depth);
    if (face)
        trace->stencil =
            stencil_after(face, passes ? face->on_pass : face->on_depth_fail, trace->stencil);
    if (!passes)
        return FATE_DEPTH_FAILED;
    if (writes_depth(script, action))
        write_depth(trace, layer, history);
    paint(trace, layer);
    return FATE_DRAWN;
}

static void begin(Trace *trace, int x, int y)
{
    const Script *script = trace_script(trace);
    const Pass *pass = script->pass;
    size_t at = (size_t)y * (size_t)pass->width + (size_t)x;
    trace->x = x;
    trace->y = y;
    trace->first_color =
        colors_exist(pass->before.colors) ? colors_at(pass->before.colors, at) : GLMS_VEC4_ZERO;
    if (pass->events && pass->events->kind == EVENT_COPY && colors_exist(pass->after.colors))
        trace->first_color = picture_stretched_at(&pass->after, x, y, pass->width, pass->height);
    if (pass->color_bits[3] == 0)
        trace->first_color.w = 1;
    trace->color = trace->first_color;
    trace->depth = script->first_depths        ? script->first_depths[at]
                   : script->depth_is_reversed ? 0
                                               : script->far_depth;
    trace->stencil = script->first_stencils ? script->first_stencils[at] : 0;
    trace->depth_writer = NULL;
    trace->since_clear = trace->last_cover = 0;
    trace->color_is_new = false;
    trace->rounding = 0;
}

void trace_pixel(Trace *trace, int x, int y)
{
    const Hit *hits = hits_at(&trace->rows, x, y, &trace->count);
    if (trace->count > trace->room) {
        trace->room = 2 * trace->count;
        trace->layers = reallocate(trace->layers, (size_t)trace->room, sizeof *trace->layers);
        free(trace->ranked);
        trace->ranked = NULL;
    }
    begin(trace, x, y);
    DepthHistory history = {.depth_is_inherited = trace_script(trace)->first_depths};
    for (int i = 0; i < trace->count; i++) {
        Layer *layer = &trace->layers[i];
        *layer = (Layer){.hit = &hits[i],
                         .fate = FATE_CLEARED,
                         .covers = hit_covers(&hits[i]),
                         .before = trace->color,
                         .depth_writer = trace->depth_writer,
                         .stored_depth = trace->depth,
                         .stored_stencil = trace->stencil,
                         .depth_is_inherited = history.depth_is_inherited,
                         .depth_is_stale = history.depth_is_stale};
        if (is_draw(hits[i].action))
            layer->fate = play_fragment(trace, layer, &history);
        else
            play_clear(trace, layer, &history);
        layer->after = trace->color;
    }
}

void trace_free(Trace *trace)
{
    rows_free(&trace->rows);
    free(trace->layers);
    free(trace->ranked);
    *trace = (Trace){.rows = trace->rows};
}
