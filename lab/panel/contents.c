#include "lab/panel/contents.h"

#include "lab/panel/contents_capture.h"
#include "lab/panel/contents_common.h"
#include "lab/panel/contents_inspector.h"
#include "lab/viewer/key_help.h"

#include <stb_ds.h>
#include <string.h>

static void describe_help(Items *items, const Viewer *viewer)
{
    items_add(items, TEXT(.size = SIZE_BODY), demo.title);
    items_add_section(items, "keys", "Keys");
    for (const KeyHelp *help = key_help_for(viewer->settings); help->keys; help++)
        if (!help->only_in_window || gl_features.api != GL_API_WEB)
            items_add_with_detail(items, (Item){.kind = ITEM_KEY_HELP}, help->keys, help->action);
    if (settings_take_capture(viewer->settings))
        return;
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

static void describe_caption(Items *items, const Settings *settings)
{
    items_add(items, TEXT(.size = SIZE_BODY, .apart = true),
              demo.steps[settings->step - 1].caption);
}

static void describe_lesson(Items *items, const Viewer *viewer)
{
    const Settings *settings = viewer->settings;
    bool probing = viewer->pacer.probe_mode != PROBE_CLOSED;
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
    describe_formula(items, viewer->calls.blends);
    describe_calls(items, viewer);

    items_add_section(items, "controls", "Controls");
    for (int i = 0; i < demo.control_count; i++)
        add_row(items, viewer, demo.controls[i].name);
    if (viewer->readout.text[0])
        items_add(items, TEXT(TONE_DIM, .apart = true), viewer->readout.text);

    items_add_section(items, "picture", "Picture");
    static const char *const rows[] = {"page", "syntax", "antialias", "measure", "play"};
    for (int i = 0; i < COUNT(rows); i++)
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
    bool is_capture = settings_take_capture(viewer->settings);
    items_free(items);
    items_add_section(items, "top", "");
    items_add(items, (Item){.kind = ITEM_TITLE}, demo_name);
    items_add(items, (Item){ITEM_BUTTON, .key = 'H'}, viewer->help_open ? "back" : "help");
    items_add(items, (Item){ITEM_BUTTON, .key = 'R'}, "reset");
    if (!is_capture) /* that has a comparison of its own, beside the verdict */
        items_add(items, (Item){ITEM_BUTTON, .key = '/'},
                  viewer->settings->compare.text[0] ? "single" : "compare");
    items_add(items, (Item){ITEM_BUTTON, .key = 'I'},
              viewer->pacer.probe_mode == PROBE_CLOSED ? "inspect" : "close");
    if (viewer->help_open)
        describe_help(items, viewer);
    else if (is_capture)
        describe_capture(items, viewer);
    else
        describe_lesson(items, viewer);
    items_add(items, TEXT(TONE_DIM, SIZE_TINY, .apart = true), viewer->renderer->driver.text);
}
