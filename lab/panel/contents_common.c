#include "lab/panel/contents_common.h"

#include "lab/system/file.h"

#include <stb_ds.h>

/* A longer list of calls leaves out the uniforms and textures that did not just change. */
enum { LINES_THAT_FIT = 20 };

static Message shown_value(const Viewer *viewer, const Control *control)
{
    const Settings *settings = viewer->settings;
    const char *file = settings_file(settings, control);
    if (control->kind == CONTROL_CAPTURE && !file)
        return message(gl_features.api == GL_API_WEB ? "choose a file" : "none");
    if (is_file(control))
        return file ? printable(file_base_name(file)) : message("built in");
    if (control->opposite_of && *control->choice == SWITCH_AUTO)
        return message("auto (%s)", control_in_force(control) ? "on" : "off");
    if (control->flags & IS_STEP && settings_show_result(settings))
        return message(settings_differ_from_step(settings) ? "the result, modified"
                                                           : "the finished result");
    if (control->flags & IS_STEP)
        return message("%d of %d%s", settings->step, demo.step_count,
                       settings_differ_from_step(settings) ? ", modified" : "");
    if (control->flags & IS_DRAWS && settings->draws >= viewer->calls.draws)
        return message("all %s", grouped((size_t)viewer->calls.draws).text);
    if (control->kind == CONTROL_INTEGER && *control->integer != ALL && *control->integer > 0)
        return grouped((size_t)*control->integer);
    return value_text(control);
}

void add_row(Items *items, const Viewer *viewer, const char *name)
{
    const Control *control = control_named(viewer->settings, name);
    Message reason = {""};
    control_can_act(viewer->settings, control, &reason);
    float most = control->flags & IS_DRAWS ? (float)viewer->calls.draws : control->max;
    items_add_with_detail(items, (Item){ITEM_ROW, .control = control, .most = most},
                          shown_value(viewer, control).text, reason.text);
}

void describe_calls(Items *items, const Viewer *viewer)
{
    items_add_section(items, "calls", "GL calls");
    const CallLine *lines = viewer->calls.lines;
    for (const CallLine *line = lines; line < lines + arrlen(lines); line++) {
        if (line->skipped && (line == lines || !line[-1].skipped))
            items_add(items, (Item){.kind = ITEM_CALL, TONE_ACCENT}, "// the frame stops here");
        if (line->minor && line->change == LINE_SAME && arrlen(lines) > LINES_THAT_FIT)
            continue;
        Tone tone = line->change != LINE_SAME ? TONE_WARNING
                    : line->skipped           ? TONE_FAINT
                    : line->draw              ? TONE_PLAIN
                                              : TONE_DIM;
        items_add(items, (Item){ITEM_CALL, tone, .draw = line->draw}, call_line_text(line).text);
    }
    add_row(items, viewer, "draws");
}

void describe_problems(Items *items, const Viewer *viewer)
{
    bool view_failed = view_needs_survey(viewer->settings->view) && !viewer->pacer.has_study &&
                       pacer_study_is_current(&viewer->pacer);
    const char *problems[] = {viewer->problem.text, live_shaders_error(&viewer->renderer->shaders),
                              view_failed ? viewer->pacer.study_error.text : NULL};
    for (int i = 0; i < COUNT(problems); i++)
        if (problems[i] && problems[i][0])
            items_add(items, TEXT(TONE_WARNING, SIZE_BODY, .apart = true), problems[i]);
}
