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

static void concludes(const Evidence *evidence, Conclusion *conclusion)
{
    if (conclusion->level == LEVEL_FINDING && is_minor_self_overlap(evidence)) {
        conclusion->level = LEVEL_NOTE;
        conclusion->text = message("Small parts of this transparent object lie behind other parts "
                                   "of it, and are drawn after them.");
    }
}

const Rule out_of_order_rule = {
    .kind = "out-of-order",
    .level = LEVEL_FINDING,
    .text = "A farther surface was drawn after a nearer transparent one, so it looks as if it were "
            "in front.",
    .symptom = "far-glass-looks-nearer-or-it-is-right-from-one-side-only",
    .lesson = "sorted",
    .explains = explains,
    .concludes = concludes,
};
