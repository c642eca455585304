#include "inspector/explain/probe.h"

#include "inspector/rules/rule.h"
#include "inspector/simulate/display.h"
#include "inspector/simulate/tests.h"

#include <stb_ds.h>
#include <stdio.h>

static float eye_distance(const Trace *trace, const mat4s *projection, double depth)
{
    const Pass *pass = trace_script(trace)->pass;
    if (!projection)
        return NAN;
    vec4s device = {{(2 * (float)trace->x + 1) / (float)pass->width - 1,
                     (2 * (float)trace->y + 1) / (float)pass->height - 1, (float)(2 * depth - 1),
                     1}};
    vec4s eye = glms_mat4_mulv(glms_mat4_inv(*projection), device);
    return glms_vec3_norm(glms_vec3(eye)) / eye.w;
}

static ProbedFragment describe(const Trace *trace, const Layer *layer, const mat4s *projection)
{
    const Script *script = trace_script(trace);
    const Action *action = action_of_layer(layer);
    const Event *event = action->event;
    ProbedFragment fragment = {
        .draw = event->draw,
        .primitive = event->primitive,
        .mode = event->mode,
        .front_facing = !layer->hit->back,
        .clamped = layer->clamped && action->blend.enabled,
        .srgb = event->traits & ENCODES_SRGB,
        .depth = depth_as_float(script->pass, layer->hit->depth),
        .stored_depth = depth_as_float(script->pass, layer->stored_depth),
        .fate = layer->fate,
        .source = layer->hit->source,
        .before = layer->before,
        .after = layer->after,
        .blend = action->blend,
        .depth_state = action->depth,
        .stencil = event->stencil.faces[layer->hit->back],
        .stored_stencil = layer->stored_stencil,
    };
    fragment.depth_state.test = tests_depth(script, action);
    fragment.distance = eye_distance(trace, projection, fragment.depth);
    snprintf(fragment.name, sizeof fragment.name, "%s", action->name ? action->name : "");
    snprintf(fragment.origin, sizeof fragment.origin, "%s", action->origin ? action->origin : "");
    return fragment;
}

static void add_history(Probe *probe, const Script *script, const mat4s *projection, int row)
{
    Trace trace = {.rows.script = script};
    trace_pixel(&trace, probe->x, row);
    probe->was_cleared = trace.since_clear > 0 || script->pass->traits & STARTS_CLEARED;
    probe->clear =
        trace.since_clear > 0 ? trace.layers[trace.since_clear - 1].after : trace.first_color;
    probe->final = trace.color;
    probe->is_over_page = script->display.page;
    for (int i = trace.since_clear; i < trace.count; i++)
        if (trace.layers[i].fate != FATE_CLEARED)
            arrput(probe->fragments, describe(&trace, &trace.layers[i], projection));
    trace_free(&trace);
}

static void add_judgement(Probe *probe, const Script *script, int row)
{
    Trace trace = {.rows.script = script};
    judge_pixel(&trace, probe->x, row);
    if (trace.status == PIXEL_WRONG)
        explain_pixel(&trace, &(Blame){0});
    probe->exact = trace.exact;
    probe->status = trace.status;
    probe->error = trace.error;
    const Event *too_deep = NULL;
    for (int i = 0; i < trace.count; i++)
        too_deep = trace.layers[i].fate == FATE_NOT_KEPT ? action_of_layer(&trace.layers[i])->event
                                                         : too_deep;
    if (trace.status == PIXEL_UNJUDGED)
        probe->unexplained = doubt_words(script, trace.doubt, too_deep);

    probe->on_screen = own_color(&trace);
    bool may_differ = trace.status == PIXEL_UNJUDGED || script->pass->samples > 1;
    probe->screen_differs = may_differ && !script->unjudged && !script->doubts &&
                            shown_difference(script, probe->on_screen, trace.color) > WRONG_BEYOND;
    trace_free(&trace);
}

void probe_pixel(Probe *probe, const Script *history, const Script *judged, const mat4s *projection,
                 int x, int y)
{
    int row = history->pass->height - 1 - y;
    probe_free(probe);
    *probe =
        (Probe){.x = x, .y = y, .pass = arrlen(history->capture->passes) > 1 ? history->number : 0};
    add_history(probe, history, projection, row);
    add_judgement(probe, judged, row);
}

void probe_free(Probe *probe)
{
    arrfree(probe->fragments);
}
