#include "inspector/rules/rule.h"
#include "inspector/simulate/intent.h"

/* With ONE, the shader has multiplied by alpha, but only after the filter. */
static bool concerns(const Script *script, const Action *action)
{
    bool multiplies_late =
        blend_is_over(&action->blend, GL_ONE) && action->summary.brighter_than_alpha < 0.05f;
    return script->display.fills_screen && action->texels.has_black_edge && !action->unfringed &&
           ((blend_is_over(&action->blend, GL_SRC_ALPHA) && !is_dimmed_by_opacity(action)) ||
            multiplies_late);
}

static void mend(Script *script, Action *action, int amount)
{
    (void)script, (void)amount;
    action->unfringed = true;
    if (action->blend.src_rgb != GL_ONE)
        blend_set_over(&action->blend, GL_ONE);
}

const Rule dark_fringe_rule = {
    .kind = "dark-fringe",
    .level = LEVEL_HINT,
    .text = "The texture's clear texels are black, and filtering mixes that black into its edge. "
            "Do you see a dark outline that you did not draw?",
    .symptom = "my-sprites-have-dark-fringes",
    .lesson = "sprites",
    .is_measured_by_remedy = true,
    .remedy = {.step = "premultiply", .concerns = concerns, .mend = mend},
};
