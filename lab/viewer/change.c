#include "lab/viewer/change.h"

void change_step(Viewer *viewer, int step)
{
    Settings *settings = viewer->settings;
    if (step > demo.step_count) {
        viewer_notify(viewer, message("This demo has %d steps.", demo.step_count));
        return;
    }
    viewer_expect_change(viewer, false);
    settings_go_to_step(settings, step);
    settings->step_was_chosen = viewer->narrator.step_changed = true;
    viewer_notify(viewer, (Message){""});
}

void change_reset(Viewer *viewer)
{
    change_step(viewer, viewer->settings->step);
    viewer_notify(viewer, message("Step %d is back as it began.", viewer->settings->step));
}

void change_draws(Viewer *viewer, int draws)
{
    int total = viewer->calls.draws;
    draws = viewer->settings->draws = draws >= total ? ALL : max_int(draws, 0);
    viewer_notify(viewer, draws == ALL
                              ? message("The whole frame: %s draw%s. J takes one back.",
                                        grouped((size_t)total).text, total == 1 ? "" : "s")
                              : message("The frame stops after %s of its %s draws. K adds one.",
                                        grouped((size_t)draws).text, grouped((size_t)total).text));
}

static void change_file(Viewer *viewer, const Control *control)
{
    Message error;
    bool swapped = inputs_swap(&viewer->renderer->inputs, viewer->settings, control, &error);
    viewer_notify(viewer, swapped ? (Message){""} : error);
}

/* False if the change is pointless. */
static bool begin_change(Viewer *viewer, const Control *control)
{
    Message reason;
    bool can_act = control_can_act(viewer->settings, control, &reason);
    bool of_demo = !(control->flags & ADDED_BY_LAB);
    if (control->flags & IS_PLAY && !can_act) {
        viewer_notify(viewer, message("play: %s.", reason.text));
        return false;
    }
    if (control->flags & IS_PLAY)
        viewer->settings->time =
            roundf(viewer->settings->time * 100) / 100; /* short, for sharing */
    if (of_demo || control->flags & RESPELLS_CALLS)
        viewer_expect_change(viewer, of_demo && can_act);
    return true;
}

static void end_change(Viewer *viewer, const Control *control, Message skipped)
{
    Message reason, notice = message("%s: %s", control->name, value_text(control).text);
    if (!control_can_act(viewer->settings, control, &reason))
        message_add(&notice, ", but it has %s.", reason.text);
    if (skipped.text[0])
        message_add(&notice, "\nSkipped %s.", skipped.text);
    viewer_notify(viewer, notice);
    viewer->new_picture = true;
}

void change_to(Viewer *viewer, const Control *control, const char *text)
{
    Message error;
    Value old = value_get(control);
    bool valid = value_parse(control, text, &error) && factors_allowed(&error);
    Value wanted = value_get(control);
    int whole = control->kind == CONTROL_INTEGER ? *control->integer : 0;
    value_set(control, old);
    if (!valid) {
        viewer_notify(viewer, error);
    } else if (control->flags & (IS_STEP | IS_DRAWS)) {
        (control->flags & IS_STEP ? change_step : change_draws)(viewer, whole);
    } else if (!value_equal(old, wanted) && begin_change(viewer, control)) {
        value_set(control, wanted);
        end_change(viewer, control, (Message){""});
    }
}

void change_comparison(Viewer *viewer)
{
    Message *compare = &viewer->settings->compare;
    *compare = compare->text[0] ? (Message){""} : settings_frozen(viewer->settings);
    viewer_notify(
        viewer,
        message("%s",
                compare->text[0]
                    ? "The right side stays as it is now. Change something, and drag the divider."
                    : ""));
}

void change_control(Viewer *viewer, const Control *control, int component, int direction,
                    bool by_its_key)
{
    const Settings *settings = viewer->settings;
    int steps = demo.step_count;
    if (is_file(control))
        change_file(viewer, control);
    else if (control->flags & IS_STEP)
        change_step(viewer, settings_show_result(settings) && direction > 0
                                ? 1
                                : (settings->step - 1 + direction + steps) % steps + 1);
    else if (control->flags & IS_DRAWS)
        change_draws(viewer, min_int(settings->draws, viewer->calls.draws) + direction);
    else if (begin_change(viewer, control))
        end_change(viewer, control,
                   by_its_key ? press_control(control, direction)
                              : step_control(control, component, direction));
}
