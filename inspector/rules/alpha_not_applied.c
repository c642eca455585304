#include "inspector/rules/rule.h"

/* No premultiplied colour is brighter than its alpha, unless it is meant to glow or is a float. */
static bool concerns(const Script *script, const Action *action)
{
    return script->display.fills_screen && script->pass->color_kind != COLOR_FLOAT &&
           blend_is_over(&action->blend, GL_ONE) && !action->unfringed &&
           (action->texels.is_straight || !action->texels.is_premultiplied) &&
           action->summary.brighter_than_alpha > 0.5f;
}

static void mend(Script *script, Action *action, int amount)
{
    (void)script, (void)amount;
    blend_set_over(&action->blend, GL_SRC_ALPHA);
}

const Rule alpha_not_applied_rule = {
    .kind = "alpha-not-applied",
    .level = LEVEL_HINT,
    .text = "The factor ONE expects colours that are multiplied by alpha, but these are brighter "
            "than their alpha. Does it look too bright?",
    .symptom = "it-is-too-dark-or-too-bright-at-the-same-opacity",
    .lesson = "sprites",
    .is_measured_by_remedy = true,
    .remedy = {.step = "blend", .concerns = concerns, .mend = mend},
};
