#include "inspector/rules/rule.h"
#include "inspector/simulate/intent.h"

#include <string.h>

static void mend(Script *script, Action *action, int amount)
{
    (void)amount;
    /* The shaders of p5.js multiply by alpha themselves. */
    Message library = object_fact(script->capture, action->event->object, "library");
    bool is_premultiplied = (action->texels.is_premultiplied || strcmp(library.text, "p5") == 0) &&
                            action->summary.brighter_than_alpha < 0.05f;
    blend_set_over(&action->blend, is_premultiplied ? GL_ONE : GL_SRC_ALPHA);
    action->forces_alpha = false;
}

static void concludes(const Evidence *evidence, Conclusion *conclusion)
{
    if (evidence->worst && evidence->worst->forces_alpha)
        conclusion->text =
            message("Its material has an opacity under 1, or a texture with alpha, but "
                    "`transparent` is false. So it is drawn opaque. Should it be transparent?");
}

const Rule alpha_ignored_rule = {
    .kind = "alpha-ignored",
    .level = LEVEL_HINT,
    .text = "Its fragments have alpha under 1, but they are not blended, so they replace the "
            "pixel. Should it be transparent?",
    .symptom = "my-alpha-does-nothing",
    .lesson = "triangles",
    .is_measured_by_remedy = true,
    .concludes = concludes,
    .remedy = {.step = "blend", .concerns = wants_blending, .mend = mend},
};
