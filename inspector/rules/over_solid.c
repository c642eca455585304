#include "inspector/rules/late_layer.h"
#include "inspector/rules/rule.h"

static bool explains(Trace *trace, Blame *blame)
{
    LateLayer found = find_late_layer(trace, true);
    if (!found.late)
        return false;
    const Action *late = action_of_layer(found.late), *solid = action_of_layer(found.nearer);
    blame->culprit = late->depth.test ? solid : late;
    blame->other = late->depth.test ? late : solid;
    return true;
}

/* Someone who uses the depth test, and switches it off for one draw, may well mean that. So may
 * someone who never uses it, unless an object covers its own front. */
static void concludes(const Evidence *evidence, Conclusion *conclusion)
{
    const Script *script = evidence->script;
    if (conclusion->level != LEVEL_FINDING || script->capture->source == FROM_DEMO ||
        evidence->worst->depth.test)
        return;
    if (any_draw_tests_depth(script)) {
        conclusion->level = LEVEL_HINT;
        conclusion->text =
            message("This draw has no depth test, so it shows through opaque surfaces that are in "
                    "front of it. Is that meant, as for a label?");
    } else if (evidence->worst->event->state.cull) {
        conclusion->level = LEVEL_NOTE;
        conclusion->is_deliberate = true;
        conclusion->text = message("No draw has a depth test. This program relies on face culling "
                                   "and on the order of its draws.");
    } else if (!script->display.fills_screen ||
               !can_be_seen(script, evidence->tally->within_objects)) {
        conclusion->level = LEVEL_HINT;
        conclusion->text = message("No draw has a depth test, so later draws cover earlier ones "
                                   "that are in front of them. Is that meant?");
    }
}

const Rule over_solid_rule = {
    .kind = "over-solid",
    .level = LEVEL_FINDING,
    .text = "Something was drawn over an opaque surface that is in front of it. The depth test was "
            "off, or the opaque surface wrote no depth.",
    .symptom = "my-glass-is-drawn-over-things-in-front-of-it",
    .lesson = "sorted",
    .explains = explains,
    .concludes = concludes,
};
