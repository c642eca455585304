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

static int luma(Pixel pixel)
{
    return (30 * pixel.r + 59 * pixel.g + 11 * pixel.b) / 100;
}

/* An edge that is a little too dark looks like any other edge. An outline is darker than both its
 * sides. */
static int weighs(Pixel drawn, Pixel behind, Pixel own)
{
    return min_int(luma(behind), luma(own)) - luma(drawn);
}

/* On a dark background it shows only where sprites happen to overlap. */
static void concludes(const Evidence *evidence, Conclusion *conclusion)
{
    if (evidence->tally->visible_pixels < evidence->tally->pixels / 16)
        conclusion->level = LEVEL_NONE;
}

const Rule dark_fringe_rule = {
    .kind = "dark-fringe",
    .level = LEVEL_HINT,
    .text = "The texture's clear texels are black, and filtering mixes that black into its edge. "
            "Do you see a dark outline that you did not draw?",
    .symptom = "my-sprites-have-dark-fringes",
    .lesson = "sprites",
    .is_measured_by_remedy = true,
    .concludes = concludes,
    .remedy = {.step = "premultiply", .concerns = concerns, .mend = mend, .weighs = weighs},
};
