#include "inspector/rules/rule.h"

#include <stb_ds.h>

static void concludes(const Evidence *evidence, Conclusion *conclusion)
{
    const Capture *capture = evidence->script->capture;
    if (evidence->frame_changes_pixels || evidence->frame_is_stopped || evidence->script->unjudged)
        return;
    bool any_draw = false, any_fragment = false;
    for (int i = 0; i < arrlen(capture->passes); i++)
        for (int at = 0; at < arrlen(capture->passes[i].events); at++) {
            const Event *event = &capture->passes[i].events[at];
            bool has_other_cause = event->traits & (TEXTURE_IS_MISSING | TEXTURE_IS_INCOMPLETE);
            if (event->unread != WAS_READ || event->kind == EVENT_COPY || has_other_cause)
                return;
            any_draw |= event->kind == EVENT_DRAW;
            any_fragment |= event->counts != NULL;
        }
    conclusion->level = LEVEL_FINDING;
    if (!any_draw)
        conclusion->text =
            message("The frame makes no draw. Call glDrawArrays or glDrawElements after glClear.");
    else if (!any_fragment)
        conclusion->text = message("No draw made a fragment. Check the matrices, glViewport and "
                                   "glVertexAttribPointer, and try glDisable(GL_CULL_FACE).");
}

const Rule nothing_drawn_rule = {
    .kind = "nothing-drawn",
    .text = "There are fragments, but none changed its pixel. Check their colour and alpha, "
            "glDepthFunc with glClearDepthf, and that glClear does not come after them.",
    .symptom = "nothing-is-drawn-since-i-changed-the-depth-function",
    .lesson = "workbench",
    .concludes = concludes,
    .is_about_frame = true,
};
