#include "lab/panel/contents.h"

#include "lab/panel/contents_inspector.h"
#include "lab/system/file.h"
#include "lab/viewer/input.h"

#include <stb_ds.h>
#include <string.h>

/* A longer list of calls leaves out the uniforms and textures that did not just change. */
enum { LINES_THAT_FIT = 20 };

static Message shown_value(const Viewer *viewer, const Control *control)
{
    const Settings *settings = viewer->settings;
    const char *file = settings_file(settings, control);
    if (is_file(control))
        return file ? printable(file_base_name(file))
                    : message(control->kind == CONTROL_CAPTURE ? "none" : "built in");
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

static float slider_end(const Viewer *viewer, const Control *control)
{
    const Recording *recording = viewer->renderer->inputs.recording;
    if (recording && strcmp(control->name, "pass") == 0)
        return (float)arrlen(recording->simulation.scripts) + 1; /* the end means "all" */
    return control->flags & IS_DRAWS ? (float)viewer->calls.draws : control->max;
}

static void add_row(Items *items, const Viewer *viewer, const char *name)
{
    const Control *control = control_named(viewer->settings, name);
    Message reason = {""};
    control_can_act(viewer->settings, control, &reason);
    items_add_with_detail(items,
                          (Item){ITEM_ROW, .control = control, .most = slider_end(viewer, control)},
                          shown_value(viewer, control).text, reason.text);
}

static void describe_help(Items *items, const Viewer *viewer)
{
    items_add(items, TEXT(.size = SIZE_BODY), demo.title);
    items_add_section(items, "keys", "Keys");
    for (const KeyHelp *help = key_help; help->keys; help++)
        if (!help->only_in_window || gl_features.api != GL_API_WEB)
            items_add_with_detail(items, (Item){.kind = ITEM_KEY_HELP}, help->keys, help->action);
    items_add_section(items, "steps", "Steps");
    for (int i = 0; i < demo.step_count; i++)
        items_add(items,
                  TEXT(i + 1 == viewer->settings->step ? TONE_PLAIN : TONE_DIM, .apart = i > 0),
                  message("%d. %s", i + 1, demo.steps[i].caption).text);
}

static void describe_formula(Items *items, const Blend *blends)
{
    items_add_section(items, "formula", "Blend formula");
    for (int i = 0; i < min_int((int)arrlen(blends), 3); i++) {
        const Blend *blend = &blends[i];
        items_add(items, TEXT(.size = SIZE_ROW, .apart = i > 0),
                  message("result = %s", blend_formula(blend, false).text).text);
        if (blend->src_alpha != blend->src_rgb || blend->dst_alpha != blend->dst_rgb ||
            blend->equation_alpha != blend->equation_rgb)
            items_add(items, TEXT(TONE_DIM, SIZE_ROW),
                      message("alpha = %s", blend_formula(blend, true).text).text);
    }
    if (arrlen(blends) == 0)
        items_add(items, TEXT(TONE_DIM, SIZE_ROW), "result = source\nNothing is blended.");
}

static void describe_calls(Items *items, const Viewer *viewer)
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

static void describe_problems(Items *items, const Viewer *viewer)
{
    bool view_failed = view_needs_survey(viewer->settings->view) && !viewer->pacer.has_study &&
                       pacer_study_is_current(&viewer->pacer);
    const char *problems[] = {viewer->problem.text, live_shaders_error(&viewer->renderer->shaders),
                              view_failed ? viewer->pacer.study_error.text : NULL};
    for (int i = 0; i < COUNT(problems); i++)
        if (problems[i] && problems[i][0])
            items_add(items, TEXT(TONE_WARNING, SIZE_BODY, .apart = true), problems[i]);
}

static void describe_caption(Items *items, const Settings *settings)
{
    items_add(items, TEXT(.size = SIZE_BODY, .apart = true),
              demo.steps[settings->step - 1].caption);
}

static void describe_lesson(Items *items, const Viewer *viewer)
{
    const Settings *settings = viewer->settings;
    bool probing = viewer->pacer.probe_mode != PROBE_CLOSED,
         recorded = !viewer->renderer->source->is_live;
    add_row(items, viewer, "step");
    describe_problems(items, viewer);
    if (probing)
        describe_probe(items, viewer);

    items_add_section(items, "step", probing ? "This step" : "");
    describe_caption(items, settings);
    if (settings_show_result(settings))
        items_add(items, TEXT(TONE_ACCENT), "N begins the lesson, at step 1.");
    add_row(items, viewer, "view");
    describe_legend(items, &viewer->legend);
    if (view_is_verdict(settings->view) || settings->measure)
        describe_report(items, viewer);
    if (!recorded) {
        describe_formula(items, viewer->calls.blends);
        describe_calls(items, viewer);
    }

    items_add_section(items, "controls", recorded ? "What if" : "Controls");
    for (int i = 0; i < demo.control_count; i++)
        add_row(items, viewer, demo.controls[i].name);
    if (viewer->readout.text[0])
        items_add(items, TEXT(recorded ? TONE_WARNING : TONE_DIM, .apart = true),
                  viewer->readout.text);
    if (recorded)
        describe_calls(items, viewer);

    items_add_section(items, "picture", "Picture");
    static const char *const rows[] = {"page", "syntax", "antialias", "measure", "play"};
    for (int i = 0; i < (recorded ? 2 : COUNT(rows)); i++)
        add_row(items, viewer, rows[i]);
    if (settings->compare.text[0])
        add_row(items, viewer, "divider");
}

void describe_for_audience(Items *items, const Viewer *viewer)
{
    items_free(items);
    describe_problems(items, viewer);
    int step = viewer->settings->step;
    items_add(items, TEXT(.size = SIZE_BODY, .apart = true),
              message("%d/%d   %s", step, demo.step_count, demo.steps[step - 1].caption).text);
    describe_legend(items, &viewer->legend);
    if (viewer->calls.blends) {
        Message formula =
            message("result = %s", blend_formula(&arrlast(viewer->calls.blends), false).text);
        for (char *c = formula.text; (c = strchr(c, '\n'));)
            *c = ' ';
        items_add(items, TEXT(TONE_ACCENT, SIZE_ROW, .apart = true), formula.text);
    }
    for (const char *line = viewer->narrator.changed_calls.text; *line; line += *line == '\n') {
        int length = (int)strcspn(line, "\n");
        items_add(items, (Item){.kind = ITEM_CALL, TONE_WARNING},
                  message("%.*s", length, line).text);
        line += length;
    }
}

void describe_for_picture(Items *items, const Viewer *viewer)
{
    items_free(items);
    describe_caption(items, viewer->settings);
    describe_legend(items, &viewer->legend);
    if (viewer->pacer.probe_mode != PROBE_CLOSED)
        describe_probe(items, viewer);
}

void describe_viewer(Items *items, const Viewer *viewer)
{
    items_free(items);
    items_add_section(items, "top", "");
    items_add(items, (Item){.kind = ITEM_TITLE}, demo_name);
    items_add(items, (Item){ITEM_BUTTON, .key = 'H'}, viewer->help_open ? "back" : "help");
    items_add(items, (Item){ITEM_BUTTON, .key = 'R'}, "reset");
    items_add(items, (Item){ITEM_BUTTON, .key = '/'},
              viewer->settings->compare.text[0] ? "single" : "compare");
    items_add(items, (Item){ITEM_BUTTON, .key = 'I'},
              viewer->pacer.probe_mode == PROBE_CLOSED ? "inspect" : "close");
    (viewer->help_open ? describe_help : describe_lesson)(items, viewer);
    items_add(items, TEXT(TONE_DIM, SIZE_TINY, .apart = true), viewer->renderer->driver.text);
}
