#include "inspector/rules/rule.h"
#include "inspector/simulate/intent.h"

/* Whoever blends alpha by factors of its own has thought about it. So has whoever cuts a hole. */
static bool concerns(const Script *script, const Action *action)
{
    const Blend *blend = &action->blend;
    if (!script->display.page || script->pass->color_bits[3] == 0 || !blend->writes[3] ||
        action->forces_alpha || action->summary.least_alpha >= 1 || wants_blending(script, action))
        return false;
    if (!blend->enabled)
        return action->summary.most_alpha > CLEAR_ALPHA && is_cleared_opaque(script);
    if (blend->src_alpha != blend->src_rgb || blend->dst_alpha != blend->dst_rgb)
        return false;
    return blend_is_over(blend, GL_SRC_ALPHA) ||
           (blend->dst_rgb != GL_ONE_MINUS_SRC_ALPHA && is_cleared_opaque(script));
}

static void mend(Script *script, Action *action, int amount)
{
    (void)script, (void)amount;
    if (!action->blend.enabled) {
        action->blend.writes[3] = false;
        return;
    }
    action->blend.src_alpha = GL_ONE;
    action->blend.dst_alpha = GL_ONE_MINUS_SRC_ALPHA;
}

const Rule leaks_page_rule = {
    .kind = "leaks-page",
    .level = LEVEL_FINDING,
    .text = "The draw leaves too little alpha in the canvas, so the browser lets the page behind "
            "it show through.",
    .symptom = "my-page-shows-through-or-everything-looks-pale",
    .lesson = "teapot",
    .is_measured_by_remedy = true,
    .remedy = {.step = "separate-alpha", .concerns = concerns, .mend = mend},
};
