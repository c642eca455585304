#include "inspector/rules/rule.h"
#include "inspector/simulate/intent.h"

/* Weighted blended transparency puts its offscreen sums on the screen with just these factors. */
static bool concerns(const Script *script, const Action *action)
{
    const Blend *blend = &action->blend;
    return blend->enabled && blend->equation_rgb == GL_FUNC_ADD &&
           blend->src_rgb == GL_ONE_MINUS_SRC_ALPHA && blend->dst_rgb == GL_SRC_ALPHA &&
           !reads_a_target(script, action);
}

static void mend(Script *script, Action *action, int amount)
{
    (void)script, (void)amount;
    blend_set_over(&action->blend, GL_SRC_ALPHA);
}

const Rule factors_swapped_rule = {
    .kind = "factors-swapped",
    .level = LEVEL_HINT,
    .text = "The blend factors are ONE_MINUS_SRC_ALPHA, SRC_ALPHA. They make alpha 1 invisible and "
            "alpha 0 opaque. Are they the wrong way round?",
    .symptom = "my-alpha-does-nothing",
    .lesson = "workbench",
    .is_measured_by_remedy = true,
    .remedy = {.step = "blend", .concerns = concerns, .mend = mend},
};
