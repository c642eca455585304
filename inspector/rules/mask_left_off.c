#include "inspector/rules/late_layer.h"
#include "inspector/rules/rule.h"

#include <stb_ds.h>
#include <string.h>

static bool clears_depth(const Action *action)
{
    return action->event->kind == EVENT_CLEAR && action->event->buffers & GL_DEPTH_BUFFER_BIT;
}

/* Either old depths outlived a clear, or the solids after that clear left no depth. */
static bool explains(Trace *trace, Blame *blame)
{
    (void)blame;
    bool mask_was_off = false;
    for (int i = 0; i < trace->count && trace_script(trace)->has_depth; i++) {
        const Layer *layer = &trace->layers[i];
        if (layer->fate == FATE_DEPTH_FAILED && layer->depth_is_stale)
            return true;
        if (clears_depth(action_of_layer(layer)))
            mask_was_off = !action_of_layer(layer)->depth.write;
    }
    LateLayer found = mask_was_off ? find_late_layer(trace, true) : (LateLayer){0};
    return found.late && action_of_layer(found.nearer)->depth.test &&
           !action_of_layer(found.nearer)->depth.write;
}

static bool sets_mask_before_drawing(const Capture *capture)
{
    for (int i = 0; i < arrlen(capture->calls) && !capture->calls[i].draw; i++)
        if (strncmp(capture->calls[i].text, "DepthMask\t", strlen("DepthMask\t")) == 0)
            return true;
    return false;
}

/* A browser clears a canvas by itself, so there it takes solids that suffer. */
static bool blocks_a_clear(const Script *script)
{
    bool is_fresh = script->pass->traits & STARTS_CLEARED, any_depth_written = false;
    bool blocked = false, masked_since_clear = false, solid_suffers = false;
    FOR_EACH_ACTION (action, script) {
        if (clears_depth(action)) {
            blocked |= !action->depth.write && (!is_fresh || any_depth_written);
            is_fresh = masked_since_clear = true;
        }
        masked_since_clear &= !action->depth.write;
        if (action->summary.pixels > 0 && action->depth.test && action->depth.func != GL_ALWAYS) {
            solid_suffers |= masked_since_clear && !action->blend.enabled &&
                             action->placement == PLACED_BY_DEPTH;
            any_depth_written |= action->depth.write;
        }
    }
    bool next_frame_recovers =
        script->pass->traits & STARTS_CLEARED && sets_mask_before_drawing(script->capture);
    blocked |= script->next_clear_is_blocked && !next_frame_recovers;
    return script->has_depth && (solid_suffers || (blocked && any_depth_written));
}

/* It is a fault even while it spoils no pixel yet: the picture breaks as soon as something moves.
 */
static void concludes(const Evidence *evidence, Conclusion *conclusion)
{
    if (blocks_a_clear(evidence->script))
        conclusion->level = LEVEL_FINDING;
}

static bool concerns(const Script *script, const Action *action)
{
    (void)script;
    return clears_depth(action) || (is_draw(action) && action->depth.test && !action->is_glass);
}

static void mend(Script *script, Action *action, int amount)
{
    (void)amount;
    script->next_clear_is_blocked = false;
    action->depth.write = true;
}

static const char *code(const Script *script)
{
    (void)script;
    return "// After the last transparent draw of the frame:\nglDepthMask(GL_TRUE);";
}

const Rule mask_left_off_rule = {
    .kind = "mask-left-off",
    .level = LEVEL_FINDING,
    .text = "The depth mask is still off when the frame is cleared, so the clear leaves the old "
            "depths in place.",
    .symptom = "glclear-does-nothing",
    .lesson = "sorted",
    .explains = explains,
    .concludes = concludes,
    .remedy = {.step = "depth-write-on", .concerns = concerns, .mend = mend, .code = code},
};
