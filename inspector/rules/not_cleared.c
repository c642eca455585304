#include "inspector/rules/rule.h"

/* An offscreen target may well be kept from frame to frame. */
static bool watches(const Script *script)
{
    const Pass *pass = script->pass;
    for (const Pass *earlier = script->capture->passes; earlier < pass; earlier++)
        if (earlier->color_buffer == pass->color_buffer)
            return false;
    return !(pass->traits & (IS_OFFSCREEN | STARTS_CLEARED | KEEPS_COLOR)) &&
           script_has_fragments(script) && !unread_draw(script);
}

static bool notices(Trace *trace, Blame *blame)
{
    (void)blame;
    return !trace->color_is_new;
}

static int pixels_with_depth(const Script *script)
{
    int most = 0;
    FOR_EACH_ACTION (action, script)
        if (writes_depth(script, action) && action->placement == PLACED_BY_DEPTH)
            most = max_int(most, action->summary.pixels);
    return most;
}

static void concludes(const Evidence *evidence, Conclusion *conclusion)
{
    bool old_colors = conclusion->level == LEVEL_FINDING;
    bool old_depths =
        relies_on_old_depth(evidence->script) && pixels_with_depth(evidence->script) > 0;
    conclusion->level = old_colors || old_depths ? LEVEL_FINDING : LEVEL_NONE;
    conclusion->pixels = old_colors ? conclusion->pixels : pixels_with_depth(evidence->script);
    conclusion->text = message("The last frame's %s still there. Call glClear(GL_COLOR_BUFFER_BIT "
                               "| GL_DEPTH_BUFFER_BIT) at the start of each frame.",
                               !old_colors  ? "depths are"
                               : old_depths ? "colours and depths are"
                                            : "colours are");
}

const Rule not_cleared_rule = {
    .kind = "not-cleared",
    .level = LEVEL_FINDING,
    .symptom = "glclear-does-nothing",
    .lesson = "cube",
    .watches = watches,
    .notices = notices,
    .concludes = concludes,
};
