#include "inspector/rules/late_layer.h"
#include "inspector/rules/rule.h"

static bool explains(Trace *trace, Blame *blame)
{
    LateLayer found = find_late_layer(trace, false);
    if (!found.late)
        return false;
    blame->culprit = action_of_layer(found.late);
    blame->other = action_of_layer(found.nearer);
    return true;
}

const Rule out_of_order_rule = {
    .kind = "out-of-order",
    .level = LEVEL_FINDING,
    .text = "A farther surface was drawn after a nearer transparent one, so it looks as if it were "
            "in front.",
    .symptom = "far-glass-looks-nearer-or-it-is-right-from-one-side-only",
    .lesson = "sorted",
    .explains = explains,
};
