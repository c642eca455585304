#include "inspector/rules/late_layer.h"
#include "inspector/rules/rule.h"
#include "inspector/simulate/intent.h"

static bool explains(Trace *trace, Blame *blame)
{
    LateLayer found = find_late_layer(trace, false);
    if (!found.late)
        return false;
    blame->culprit = action_of_layer(found.late);
    blame->other = action_of_layer(found.nearer);
    return true;
}

/* Hardly any model is convex, and nobody notices a handle or a rim that is blended in the wrong
 * order. */
static void concludes(const Evidence *evidence, Conclusion *conclusion)
{
    const Tally *tally = evidence->tally;
    if (conclusion->level != LEVEL_FINDING ||
        can_be_seen(evidence->script, tally->visible_pixels - tally->within_objects))
        return;
    double object_pixels = 0;
    const Action *last = NULL;
    FOR_EACH_ACTION (action, evidence->script)
        if (tally->draws[action->index].pixels > 0) {
            object_pixels += last && are_one_object(last, action) ? 0 : action->summary.pixels;
            last = action;
        }
    if (tally->visible_pixels < 0.08 * object_pixels) {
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
