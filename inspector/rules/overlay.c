/* Says what was taken as deliberate, so that nobody thinks that it was checked by its depth. */
#include "inspector/rules/rule.h"
#include "inspector/simulate/ties.h"

static bool watches(const Script *script)
{
    FOR_EACH_ACTION (action, script)
        if (action->placement == PLACED_AS_DRAWN)
            return script->display.fills_screen;
    return false;
}

static bool notices(Trace *trace, Blame *blame)
{
    const Script *script = trace_script(trace);
    int nearest = INT32_MAX;
    for (int i = trace->since_clear; i < trace->count; i++) {
        const Layer *layer = &trace->layers[i];
        if (!layer_paints(layer) || glms_vec4_eqv(layer->before, layer->after))
            continue;
        int distance = script_distance(script, layer->hit->depth);
        if (action_of_layer(layer)->placement == PLACED_AS_DRAWN &&
            (int64_t)distance - nearest > WIDEST_TIE)
            blame->culprit = action_of_layer(layer);
        nearest = min_int(nearest, distance);
    }
    return blame->culprit;
}

const Rule overlay_rule = {
    .kind = "overlay",
    .level = LEVEL_NOTE,
    .text = "This draw lies over something that is nearer. It looks deliberate, like an overlay, "
            "an outline or a flat drawing, so it is judged in the order in which it was drawn.",
    .symptom = "my-glass-is-drawn-over-things-in-front-of-it",
    .lesson = "sorted",
    .watches = watches,
    .notices = notices,
};
