#include "lab/viewer/change.h"

#include <stb_ds.h>
#include <string.h>

#define WITHOUT_FIX "fix=off"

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
    if (settings_take_capture(viewer->settings)) {
        viewer->settings->compare = (Message){""};
        viewer_notify(viewer, message("The frame is back as it was drawn."));
        return;
    }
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
    if (is_comparing_fix(viewer->settings) && strcmp(control->name, "fix") == 0 &&
        !*control->toggle)
        viewer->settings->compare = (Message){""}; /* both sides would be the same */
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

bool is_comparing_fix(const Settings *settings)
{
    return strcmp(settings->compare.text, WITHOUT_FIX) == 0;
}

void change_fix_comparison(Viewer *viewer)
{
    Settings *settings = viewer->settings;
    if (is_comparing_fix(settings)) {
        change_comparison(viewer);
        return;
    }
    *control_named(settings, "fix")->toggle = true;
    settings->compare = message(WITHOUT_FIX);
    viewer_notify(viewer, message("The fixed frame is on the left, and the original is on the "
                                  "right. You can drag the line between them."));
}

void change_pass(Viewer *viewer, int direction)
{
    const Recording *recording = viewer->renderer->inputs.recording;
    int count = recording ? (int)arrlen(recording->simulation.scripts) : 0;
    if (count < 2) {
        viewer_notify(viewer, message("There is no other pass to show."));
        return;
    }
    const Control *pass = control_named(viewer->settings, "pass");
    int now = *pass->integer > count ? 0 : *pass->integer;
    int next = (now + direction + count + 1) % (count + 1);
    change_to(viewer, pass, next ? message("%d", next).text : "all");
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
