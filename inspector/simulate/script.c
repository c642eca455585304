#include "inspector/simulate/script.h"

#include "inspector/simulate/tests.h"

#include <stb_ds.h>
#include <string.h>

/* Reversed depth is cleared to 0, or by another pass, and the greater depth wins. */
static bool depth_is_reversed(const Pass *pass)
{
    int smaller_wins = 0, greater_wins = 0;
    bool cleared = false, cleared_to_0 = false;
    for (int i = 0; i < arrlen(pass->events); i++) {
        const Event *event = &pass->events[i];
        Depth depth = event->state.depth;
        if (event->kind == EVENT_CLEAR && event->buffers & GL_DEPTH_BUFFER_BIT) {
            cleared = true;
            cleared_to_0 |= event->state.clear_depth == 0;
        } else if (event->kind == EVENT_DRAW && depth.test) {
            smaller_wins += depth.func == GL_LESS || depth.func == GL_LEQUAL;
            greater_wins += depth.func == GL_GREATER || depth.func == GL_GEQUAL;
        }
    }
    return greater_wins > smaller_wins &&
           (cleared_to_0 || (!cleared && pass->traits & IS_OFFSCREEN));
}

static Action action_of(const Pass *pass, int index)
{
    const Event *event = &pass->events[index];
    Action action = {.event = event,
                     .index = index,
                     .summary = summarise(event),
                     .blend = event->state.blend,
                     .depth = event->state.depth,
                     .forces_alpha = event->traits & ALPHA_IS_FORCED};
    action.blend.enabled &= event->kind == EVENT_DRAW;
    if (pass->color_kind == COLOR_NONE)
        memset(action.blend.writes, 0, sizeof action.blend.writes);
    if (pass->color_kind != COLOR_FLOAT)
        action.blend.constant = glms_vec4_clamp(action.blend.constant, 0, 1);
    if (holds_bytes(pass) && !(event->traits & ENCODES_SRGB)) /* llvmpipe rounds it first */
        action.blend.constant = color_from_pixel(pixel_from_color(action.blend.constant));
    return action;
}

Script script_of_pass(const Capture *capture, const Pass *pass)
{
    Script script = {.capture = capture,
                     .pass = pass,
                     .number = 1,
                     .has_depth = pass->depth_bits > 0,
                     .next_clear_is_blocked = pass->traits & NEXT_CLEAR_BLOCKED,
                     .depth_is_reversed = capture->source != FROM_DEMO && depth_is_reversed(pass),
                     .far_depth = depth_from_float(pass, 1),
                     .display.fills_screen = !(pass->traits & IS_OFFSCREEN),
                     .display.holds_light = pass->color_kind == COLOR_FLOAT};
    for (int i = 0; i < 3 * (UINT8_MAX + 1); i++)
        script.display.curve[i % 3][i / 3] = (uint8_t)(i / 3);
    for (int i = 0; i < arrlen(pass->events); i++)
        arrput(script.actions, action_of(pass, i));
    return script;
}

Script script_copy(const Script *script)
{
    Script copy = *script;
    copy.actions = NULL;
    FOR_EACH_ACTION (action, script)
        arrput(copy.actions, *action);
    return copy;
}

void script_free(Script *script)
{
    arrfree(script->actions);
}

Action *script_end(const Script *script)
{
    return script->actions ? script->actions + arrlen(script->actions) : NULL;
}

const Action *script_action(const Script *script, int index)
{
    if (index >= 0 && index < arrlen(script->actions) && script->actions[index].index == index)
        return &script->actions[index];
    FOR_EACH_ACTION (action, script)
        if (action->index == index)
            return action;
    return NULL;
}

bool actions_differ(const Action *a, const Action *b)
{
    return !blend_equal(&a->blend, &b->blend) || a->depth.test != b->depth.test ||
           a->depth.write != b->depth.write || a->depth.func != b->depth.func ||
           a->faces != b->faces || a->cutoff != b->cutoff || a->depth_offset != b->depth_offset ||
           a->unfringed != b->unfringed || a->sorts_layers != b->sorts_layers;
}

bool any_draw_tests_depth(const Script *script)
{
    FOR_EACH_ACTION (action, script)
        if (action->summary.pixels > 0 && action->depth.test)
            return true;
    return false;
}

bool script_has_fragments(const Script *script)
{
    FOR_EACH_ACTION (action, script)
        if (action->summary.pixels > 0)
            return true;
    return false;
}

bool clears_all(const Pass *pass, const Event *event, GLbitfield buffers)
{
    return event->kind == EVENT_CLEAR && (event->buffers & buffers) == buffers &&
           event->box.width == pass->width && event->box.height == pass->height;
}
