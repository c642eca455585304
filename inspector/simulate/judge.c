#include "inspector/simulate/judge.h"

#include "inspector/simulate/display.h"
#include "inspector/simulate/exact.h"
#include "inspector/simulate/ties.h"

#include <stb_ds.h>

static vec4s own_color_at(const Trace *trace, int x, int y)
{
    const Pass *pass = trace_script(trace)->pass;
    x = max_int(0, min_int(x, pass->width - 1));
    y = max_int(0, min_int(y, pass->height - 1));
    if (pass->after.width == pass->width && pass->after.height == pass->height)
        return picture_at(&pass->after, x, y);
    return picture_stretched_at(&pass->after, x, y, pass->width, pass->height);
}

vec4s own_color(const Trace *trace)
{
    return colors_exist(trace_script(trace)->pass->after.colors)
               ? own_color_at(trace, trace->x, trace->y)
               : trace->color;
}

vec4s judged_color(const Trace *trace)
{
    return trace_script(trace)->stands_in ? own_color(trace) : trace->color;
}

/* In 255ths, over the first `channels`. Past what a half float holds, all values count as equal. */
static float difference(vec4s a, vec4s b, int channels)
{
    const float largest = 65000;
    float most = 0;
    for (int i = 0; i < channels; i++)
        most = glm_max(most, fabsf(glm_clamp(a.raw[i], -largest, largest) -
                                   glm_clamp(b.raw[i], -largest, largest)));
    return 255 * most;
}

/* Several samples to a pixel give other colours than one, but only where something has an edge. */
static bool is_antialiased(Trace *trace, float mismatch)
{
    if (trace_script(trace)->pass->samples <= 1)
        return false;
    for (int i = 0; i < trace->count; i++)
        if (action_of_layer(&trace->layers[i])->event->traits & USES_COVERAGE)
            return true;
    vec4s own = own_color(trace);
    for (int i = 0; i < 9; i++) {
        int x = trace->x + i % 3 - 1, y = trace->y + i / 3 - 1, count;
        const Hit *beside = hits_at(&trace->rows, x, y, &count);
        if (count != trace->count || difference(own_color_at(trace, x, y), own, 3) > mismatch / 8)
            return true;
        for (int k = 0; k < count; k++) {
            const Hit *hit = trace->layers[k].hit;
            if (beside[k].action != hit->action ||
                difference(beside[k].source, hit->source, 4) > mismatch / 4)
                return true;
        }
    }
    return false;
}

/* Where two depths tie, the last bit of GL's rounding decides the test. */
static bool hangs_on_tie(Trace *trace)
{
    const Script *script = trace_script(trace);
    for (int i = trace->since_clear; i < trace->count; i++) {
        const Layer *layer = &trace->layers[i];
        if (layer->fate > FATE_DEPTH_FAILED || !tests_depth(script, action_of_layer(layer)))
            continue;
        int gap = abs((int)layer->hit->depth - (int)layer->stored_depth);
        /* Samples lie up to half a pixel from its centre, which is 32 times a tolerance. */
        int reach = script->pass->samples > 1 ? 32 : 1;
        if (gap <= WIDEST_TIE && gap / reach <= depth_tolerance(trace, layer))
            return true;
    }
    return false;
}

const Event *unread_draw(const Script *script)
{
    FOR_EACH_ACTION (action, script)
        if (action->event->unread != WAS_READ)
            return action->event;
    return script->unread_before;
}

static bool is_ever_cleared(const Capture *capture, int depth_buffer)
{
    for (int i = 0; i < arrlen(capture->passes); i++) {
        const Pass *pass = &capture->passes[i];
        for (int at = 0; pass->depth_buffer == depth_buffer && at < arrlen(pass->events); at++)
            if (pass->events[at].kind != EVENT_DRAW &&
                pass->events[at].buffers & GL_DEPTH_BUFFER_BIT)
                return true;
    }
    return false;
}

bool relies_on_old_depth(const Script *script)
{
    if (script->pass->traits & STARTS_CLEARED)
        return false;
    FOR_EACH_ACTION (action, script)
        if (action->summary.pixels > 0 && tests_depth(script, action) &&
            action->depth.func != GL_ALWAYS)
            return !is_ever_cleared(script->capture, script->pass->depth_buffer);
    return false;
}

/* For a pixel whose fragments do not give its colour. The caller tells the pass's own causes apart.
 */
static Doubt doubt_about_mismatch(Trace *trace, float mismatch)
{
    bool lacks_facts = trace_script(trace)->pass->traits & COLORS_WERE_NARROWED;
    for (int i = 0; i < trace->count; i++)
        lacks_facts |= action_of_layer(&trace->layers[i])->event->traits & STENCIL_IS_UNKNOWN;
    if (lacks_facts)
        return DOUBT_OLD_FILE;
    if (is_antialiased(trace, mismatch) || hangs_on_tie(trace))
        return NO_DOUBT;
    return DOUBT_UNSEEN_CHANGE;
}

static Doubt find_doubt(Trace *trace)
{
    const Script *script = trace_script(trace);
    const Pass *pass = script->pass;
    trace->is_rebuilt = false;
    if (script->unjudged)
        return DOUBT_NOT_APPLICABLE;
    if (script->doubts)
        return script->doubts[(size_t)trace->y * (size_t)pass->width + (size_t)trace->x];
    for (int i = trace->last_cover; i < trace->count; i++)
        if (trace->layers[i].fate == FATE_NOT_KEPT)
            return DOUBT_TOO_MANY_LAYERS;
    if (script->stands_in || pass->color_kind == COLOR_NONE) {
        trace->is_rebuilt = true;
        return NO_DOUBT;
    }
    if (!colors_exist(pass->after.colors))
        return DOUBT_UNREADABLE_TARGET;

    vec4s own = own_color(trace);
    float allowed = WRONG_BEYOND + 0.5f + trace->rounding,
          mismatch = difference(own, trace->color, 3);
    if (mismatch <= allowed) {
        /* Alpha's rounding is not followed, so it has more room. */
        float of_alpha = (float)trace->count * 255 /
                         (float)((1 << min_int(max_int(pass->color_bits[3], 1), 8)) - 1);
        trace->is_rebuilt =
            255 * fabsf(own.w - trace->color.w) <= (allowed + of_alpha) * glm_max(1, fabsf(own.w));
        return NO_DOUBT;
    }
    for (int i = 0; i < trace->last_cover; i++)
        if (trace->layers[i].fate == FATE_NOT_KEPT)
            return DOUBT_TOO_MANY_LAYERS;
    return doubt_about_mismatch(trace, mismatch);
}

void judge_pixel(Trace *trace, int x, int y)
{
    trace_pixel(trace, x, y);
    vec4s shown = judged_color(trace);
    trace->status = compare_with_exact(trace, shown);
    trace->doubt = find_doubt(trace);
    if (trace->doubt != NO_DOUBT) {
        trace->status = PIXEL_UNJUDGED;
        trace->exact = shown = own_color(trace);
    }
    trace->error = shown_difference(trace_script(trace), shown, trace->exact);
}

static const char *why_unread(Unread reason)
{
    static const char *const reasons[UNREAD_COUNT] = {
        [WAS_READ] = "",
        [UNREAD_PREPARES] = "it seemed only to prepare a texture or a shadow map",
        [UNREAD_UNDER_QUERY] = "an occlusion query would count it twice",
        [UNREAD_FEEDS_BACK] = "transform feedback would write its vertices twice",
        [UNREAD_WRITES_MEMORY] = "its shaders write to atomic counters, images or storage buffers",
        [UNREAD_DUAL_SOURCE] = "it uses dual-source blending",
        [UNREAD_SPECIAL_BLEND] = "it uses a logic operation or an advanced blend equation",
        [UNREAD_LIST_SETS_STATE] = "it is a display list that changes GL's state",
        [UNREAD_LAYERED_TARGET] = "its target has several layers",
        [UNREAD_GL_CANNOT] = "this GL refused what the recorder needs",
    };
    return reasons[reason];
}

Message doubt_words(const Script *script, Doubt doubt, const Event *draw)
{
    if (doubt == DOUBT_UNSEEN_CHANGE && unread_draw(script)) {
        doubt = DOUBT_UNREAD_DRAW;
        draw = unread_draw(script);
    } else if (doubt == DOUBT_UNSEEN_CHANGE && relies_on_old_depth(script)) {
        doubt = DOUBT_OLD_DEPTH;
    }
    switch (doubt) {
    case DOUBT_NOT_APPLICABLE:
        return message("%s", script->unjudged);
    case DOUBT_TOO_MANY_LAYERS:
        return message("draw %d puts more than %d layers there, which is the limit",
                       draw ? draw->draw : 0, MAX_LAYERS);
    case DOUBT_UNREAD_DRAW:
        return message("draw %d could not be read: %s", draw->draw, why_unread(draw->unread));
    case DOUBT_UNREADABLE_TARGET:
        return message("the target's pixels could not be read");
    case DOUBT_OLD_FILE:
        return message("version 1 of the capture file kept no stencil, float or sRGB values; "
                       "capture the frame again");
    case DOUBT_OLD_DEPTH:
        return message("the depth buffer still holds an earlier frame's depths");
    default:
        return message(
            "the captured fragments do not give the program's own colour there. Something that the "
            "recorder did not see changed it, such as a buffer that was kept from an earlier "
            "frame");
    }
}
