/* The last of the rules that explain: it takes every wrong pixel that is left. */
#include "inspector/rules/rule.h"

static bool explains(Trace *trace, Blame *blame)
{
    for (int i = 0; i < trace->count && !trace_script(trace)->stands_in && !blame->culprit; i++)
        if (trace->layers[i].fate == FATE_DEPTH_FAILED && trace->layers[i].shows)
            blame->culprit = action_of_layer(&trace->layers[i]);
    return true;
}

static void concludes(const Evidence *evidence, Conclusion *conclusion)
{
    if (evidence->script->stands_in)
        conclusion->text = message("The method differs from the exact picture here. It "
                                   "approximates, or it left out a layer.");
}

static void mend(Script *script, Action *action, int amount)
{
    (void)amount;
    action->depth.func = script->depth_is_reversed ? GL_GEQUAL : GL_LEQUAL;
}

const Rule other_rule = {
    .kind = "other",
    .level = LEVEL_FINDING,
    .text = "The depth test rejected a surface that nothing hides. The depth function does not "
            "fit, as when a sky at depth 1 is tested with LESS.",
    .symptom = "nothing-is-drawn-since-i-changed-the-depth-function",
    .lesson = "workbench",
    .explains = explains,
    .concludes = concludes,
    .remedy = {.step = "depth-function", .mend = mend},
};
