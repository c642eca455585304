#include "inspector/rules/rule.h"

static bool explains(Trace *trace, Blame *blame)
{
    for (int i = 0; i < trace->count && !trace_script(trace)->stands_in; i++) {
        const Layer *layer = &trace->layers[i], *glass = layer->depth_writer;
        if (layer->fate != FATE_DEPTH_FAILED || !layer->shows || !glass || glass->covers ||
            action_of_layer(glass)->is_cut_out || layer->distance < glass->distance)
            continue;
        blame->culprit = action_of_layer(glass);
        blame->other = action_of_layer(layer);
        if (blame->other != blame->culprit)
            return true;
    }
    return blame->culprit;
}

/* A shell whose near side always comes first shows one even layer, and many viewers want that. */
static bool hides_only_own_far_side(const Evidence *evidence)
{
    const Tally *tally = evidence->tally;
    int of_others = tally->visible_pixels - tally->within_objects;
    FOR_EACH_ACTION (action, evidence->script)
        if (action->summary.nearest_first < 0.95f || action->summary.clear > 0)
            of_others += tally->draws[action->index].visible_pixels;
    return !can_be_seen(evidence->script, of_others);
}

static void concludes(const Evidence *evidence, Conclusion *conclusion)
{
    if (conclusion->level != LEVEL_FINDING || evidence->script->capture->source == FROM_DEMO)
        return;
    bool cuts_holes = evidence->worst->summary.clear > 0; /* those are seen, however few */
    if (!cuts_holes && is_minor_self_overlap(evidence)) {
        conclusion->level = LEVEL_NOTE;
        conclusion->text =
            message("Small parts of this transparent object hide other parts of it.");
    } else if (hides_only_own_far_side(evidence)) {
        conclusion->level = LEVEL_HINT;
        conclusion->text = message("This transparent object writes its depth, and so hides its own "
                                   "far side. Should the far side show through?");
    }
}

const Rule hidden_by_glass_rule = {
    .kind = "hidden-by-glass",
    .level = LEVEL_FINDING,
    .text = "A transparent surface wrote its depth, so the depth test rejected what was drawn "
            "behind it later.",
    .symptom = "my-glass-hides-what-is-behind-it",
    .lesson = "sorted",
    .explains = explains,
    .concludes = concludes,
};
