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

static void change_value(Viewer *viewer, const Control *control, int component, int direction,
                         bool by_its_key)
{
    Settings *settings = viewer->settings;
    Message reason;
    bool can_act = control_can_act(settings, control, &reason);
    bool of_demo = !(control->flags & ADDED_BY_LAB);
    if (control->flags & IS_PLAY && !can_act) {
        viewer_notify(viewer, message("play: %s.", reason.text));
        return;
    }
    if (control->flags & IS_PLAY)
        settings->time = roundf(settings->time * 100) / 100; /* short, for sharing */
    if (of_demo || control->flags & RESPELLS_CALLS)
        viewer_expect_change(viewer, of_demo && can_act);

    Message skipped = by_its_key ? press_control(control, direction)
                                 : step_control(control, component, direction);
    Message notice = message("%s: %s", control->name, value_text(control).text);
    if (!can_act)
        message_add(&notice, ", but it has %s.", reason.text);
    if (skipped.text[0])
        message_add(&notice, "\nSkipped %s.", skipped.text);
    viewer_notify(viewer, notice);
}

void change_control(Viewer *viewer, const Control *control, int component, int direction,
                    bool by_its_key)
{
    const Settings *settings = viewer->settings;
    int steps = demo.step_count;
    if (is_file(control))
        change_file(viewer, control);
    else if (control->flags & IS_STEP)
        change_step(viewer, (settings->step - 1 + direction + steps) % steps + 1);
    else if (control->flags & IS_DRAWS)
        change_draws(viewer, min_int(settings->draws, viewer->calls.draws) + direction);
    else
        change_value(viewer, control, component, direction, by_its_key);
}
