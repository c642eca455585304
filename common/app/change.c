#include "app/change.h"

#include "app/files.h"
#include "app/viewer.h"

void change_step(int step)
{
    if (step > demo.step_count) {
        viewer_notify(message("This demo has %d steps.", demo.step_count));
        return;
    }
    /* A view that the user chose lasts from step to step; one that a step chose does not. */
    const Control *view = control_named("view");
    Value chosen = value_get(view);
    bool by_user = !value_equal(chosen, settings_of_step(settings.step).values[view - controls]);

    viewer_expect_change(false);
    settings_go_to_step(step);
    if (by_user && settings.view == VIEW_COLOR)
        value_set(view, chosen);
    viewer_notify((Message){""});
}

void change_reset(void)
{
    viewer_expect_change(false);
    settings_go_to_step(settings.step);
    viewer_notify(message("Step %d is back as it began.", settings.step));
}

void change_draws(int draws)
{
    int total = viewer.calls.draws;
    settings.draws = draws >= total ? ALL : max_int(draws, 0);
    if (settings.draws == ALL)
        viewer_notify(message("The whole frame: %s draw%s. J takes one back.",
                              grouped((size_t)total).text, total == 1 ? "" : "s"));
    else
        viewer_notify(message("The frame stops after %s of its %s draws. K adds one.",
                              grouped((size_t)settings.draws).text, grouped((size_t)total).text));
}

/* Rounded, so that a shared state has short numbers. */
static float turned(float degrees, float by)
{
    return by == 0 ? degrees : (float)(round(remainder((double)degrees + by, 360) * 10) / 10 + 0.0);
}

void change_camera(float yaw_by, float pitch_by, float zoom_notches)
{
    settings.yaw = turned(settings.yaw, yaw_by);
    settings.pitch = turned(settings.pitch, pitch_by);
    if (zoom_notches == 0)
        return;
    /* Short of the far plane, beyond which the scene would vanish. */
    const Control *distance = control_named("distance");
    double zoomed = round(settings.distance * pow(0.9, zoom_notches) * 1000) / 1000;
    settings.distance = glm_clamp((float)zoomed, fminf(0.5f, settings.distance),
                                  fmaxf(distance->max * 3 / 4, settings.distance));
}

static void change_file(const Control *control)
{
    Message error;
    viewer_notify(files_swap(control, &error) ? (Message){""} : error);
}

/* Steps past the values that WebGL refuses, and says why it did. */
static Message step_to_allowed(const Control *control, int component, int direction)
{
    Message skipped = {""}, reason;
    value_step(control, component, direction);
    while (!settings_allowed(&reason)) {
        skipped = message("\nSkipped %s.", reason.text);
        value_step(control, component, direction);
    }
    return skipped;
}

static void change_value(const Control *control, int component, int direction, bool by_its_key)
{
    Message reason, skipped = {""};
    bool can_act = control_can_act(control, &reason),
         of_demo = control < controls + demo.control_count;
    if (control->toggle == &settings.play && !can_act) {
        viewer_notify(message("play: %s.", reason.text));
        return;
    }
    if (control->toggle == &settings.play)
        settings.time = roundf(settings.time * 100) / 100; /* short, for sharing */
    if (of_demo || control->choice == &settings.syntax)
        viewer_expect_change(of_demo && can_act);

    if (control->opposite_of && by_its_key)
        *control->choice = control_in_force(control) ? SWITCH_OFF : SWITCH_ON;
    else
        skipped = step_to_allowed(control, component, direction);
    for (int i = 0; i < demo.control_count; i++)
        if (controls[i].opposite_of == control->toggle)
            *controls[i].choice = SWITCH_AUTO;

    Message notice = message("%s: %s%s", control->name, value_text(control).text, skipped.text);
    if (!can_act)
        message_add(&notice, ", but it has %s.", reason.text);
    viewer_notify(notice);
}

void change_control(const Control *control, int component, int direction, bool by_its_key)
{
    if (is_file(control))
        change_file(control);
    else if (control->integer == &settings.step)
        change_step((settings.step - 1 + direction + demo.step_count) % demo.step_count + 1);
    else if (control->integer == &settings.draws)
        change_draws(min_int(settings.draws, viewer.calls.draws) + direction);
    else
        change_value(control, component, direction, by_its_key);
}
