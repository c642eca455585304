#include "inspector/rules/rule.h"

static bool explains(Trace *trace, Blame *blame)
{
    for (int i = trace->since_clear; i < trace->count && !trace_script(trace)->stands_in; i++) {
        const Layer *layer = &trace->layers[i];
        if (layer->fate == FATE_DRAWN && !layer->covers && action_of_layer(layer)->is_cut_out) {
            blame->culprit = action_of_layer(layer);
            return true;
        }
    }
    return false;
}

const Rule cut_out_rim_rule = {
    .kind = "cut-out-rim",
    .level = LEVEL_NOTE,
    .text = "The soft rims of these cut-outs write depth, and hide a little of what is behind "
            "them. That is the usual price of drawing cut-outs in any order.",
    .symptom = "a-sprites-clear-corners-cut-holes-in-others",
    .lesson = "sprites",
    .explains = explains,
};
