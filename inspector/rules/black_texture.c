#include "inspector/rules/rule.h"

static bool reads_unusable_texture(const Action *action)
{
    return action->event->traits & (TEXTURE_IS_MISSING | TEXTURE_IS_INCOMPLETE);
}

static bool watches(const Script *script)
{
    FOR_EACH_ACTION (action, script)
        if (reads_unusable_texture(action))
            return true;
    return false;
}

static bool notices(Trace *trace, Blame *blame)
{
    for (int i = trace->last_cover; i < trace->count; i++)
        if (layer_paints(&trace->layers[i]) &&
            reads_unusable_texture(action_of_layer(&trace->layers[i])))
            blame->culprit = action_of_layer(&trace->layers[i]);
    return blame->culprit;
}

static void concludes(const Evidence *evidence, Conclusion *conclusion)
{
    if (evidence->worst && evidence->worst->event->traits & TEXTURE_IS_INCOMPLETE)
        conclusion->text = message(
            "Its texture is incomplete, so it reads as black. Call glGenerateMipmap, or set "
            "GL_TEXTURE_MIN_FILTER to GL_LINEAR and both wraps to GL_CLAMP_TO_EDGE with "
            "glTexParameteri.");
}

const Rule black_texture_rule = {
    .kind = "black-texture",
    .level = LEVEL_FINDING,
    .text = "Its sampler has no image, so it reads as black. Call glBindTexture on that unit, and "
            "glTexImage2D once the image has loaded.",
    .symptom = "my-texture-is-black",
    .lesson = "sprites",
    .watches = watches,
    .notices = notices,
    .concludes = concludes,
};
