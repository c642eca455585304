#include "inspector/rules/rule.h"
#include "inspector/simulate/intent.h"

/* If the fragments are brighter than their alpha, the shader has undone the premultiplying. */
static bool concerns(const Script *script, const Action *action)
{
    return script->display.fills_screen && blend_is_over(&action->blend, GL_SRC_ALPHA) &&
           action->summary.brighter_than_alpha < 0.05f &&
           (action->texels.is_premultiplied || is_dimmed_by_opacity(action));
}

static void mend(Script *script, Action *action, int amount)
{
    (void)script, (void)amount;
    blend_set_over(&action->blend, GL_ONE);
}

const Rule alpha_applied_twice_rule = {
    .kind = "alpha-applied-twice",
    .level = LEVEL_HINT,
    .text = "Its colours are multiplied by alpha already, and the factor SRC_ALPHA does "
            "that again. Does it look too dark?",
    .symptom = "it-is-too-dark-or-too-bright-at-the-same-opacity",
    .lesson = "sprites",
    .is_measured_by_remedy = true,
    .remedy = {.step = "blend", .concerns = concerns, .mend = mend},
};
