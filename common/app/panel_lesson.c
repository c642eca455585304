/* What the panel says about the lesson: step, formula, controls and calls. */
#include "app/context.h"
#include "app/files.h"
#include "app/help.h"
#include "app/inspection.h"
#include "app/panel.h"
#include "app/viewer.h"

#include <stb_ds.h>

static Message shown_value(const Control *control)
{
    if (is_file(control))
        return file_in_use(control) ? printable(file_base_name(file_in_use(control)))
                                    : message("built in");
    if (control->opposite_of && *control->choice == SWITCH_AUTO)
        return message("auto (%s)", control_in_force(control) ? "on" : "off");
    if (control->integer == &settings.step)
        return message("%d of %d%s", settings.step, demo.step_count,
                       settings_differ_from_step() ? ", modified" : "");
    if (control->integer == &settings.draws && settings.draws >= viewer.calls.draws)
        return message("all %s", grouped((size_t)viewer.calls.draws).text);
    if (control->kind == CONTROL_INTEGER && *control->integer != ALL && *control->integer > 0)
        return grouped((size_t)*control->integer);
    return value_text(control);
}

static void paint_row(Column *column, const char *name)
{
    const Control *control = control_named(name);
    column_row(column, control, shown_value(control).text);
}

static void paint_title(Column *column)
{
    column_space(column, 9);
    Rect band = column_paragraph(column, TEXT_TITLE, color_accent, demo_name);
    band = column_button(column, band, viewer.help_open ? "back" : "help", 'H');
    band = column_button(column, band, "reset", 'R');
    column_button(column, band, inspection.probe_mode == PROBE_CLOSED ? "inspect" : "close probe",
                  'I');
    column_space(column, 6);
}

static void paint_help(Column *column)
{
    column_paragraph(column, TEXT_BODY, color_text, demo.title);
    column_heading(column, "KEYS");
    for (const KeyHelp *help = key_help; help->keys; help++) {
        int top = column->y;
        column_paragraph(column, TEXT_ROW, color_accent, help->keys);
        column->y = top;
        column->indent = 120;
        column_paragraph(column, TEXT_ROW, color_text, help->action);
        column->indent = 0;
        column_space(column, 3);
    }
    column_heading(column, "STEPS");
    for (int i = 0; i < demo.step_count; i++) {
        column_paragraph(column, TEXT_SMALL, i + 1 == settings.step ? color_text : color_dim,
                         message("%d. %s", i + 1, demo.steps[i].caption).text);
        column_space(column, 4);
    }
}

static void paint_problems(Column *column)
{
    const char *problems[] = {viewer.problem.text, shader_error()};
    for (int i = 0; i < COUNT(problems); i++)
        if (problems[i] && problems[i][0]) {
            column_paragraph(column, TEXT_BODY, color_warning, problems[i]);
            column_space(column, 6);
        }
}

static void paint_formula(Column *column)
{
    column_heading(column, "BLEND FORMULA");
    int top = column->y;
    const Blend *blends = viewer.calls.blends;
    for (int i = 0; i < min_int((int)arrlen(blends), 3); i++) {
        const Blend *blend = &blends[i];
        column_space(column, i > 0 ? 5 : 0);
        column_paragraph(column, TEXT_ROW, color_text,
                         message("result = %s", blend_formula(blend, false).text).text);
        if (blend->src_alpha != blend->src_rgb || blend->dst_alpha != blend->dst_rgb ||
            blend->equation_alpha != blend->equation_rgb)
            column_paragraph(column, TEXT_ROW, color_dim,
                             message("alpha = %s", blend_formula(blend, true).text).text);
    }
    if (arrlen(blends) == 0)
        column_paragraph(column, TEXT_ROW, color_dim, "result = source\nNothing is blended.");
    /* Room for two lines, so that the rows below stay under the pointer. */
    column->y = max_int(column->y, top + 2 * column_pixels(column, TEXT_ROW * 1.36f));
}

static void paint_call(Column *column, const CallLine *line)
{
    Pixel color = line->change != LINE_SAME ? color_warning
                  : line->skipped           ? (Pixel){108, 113, 126, 255}
                  : line->draw              ? color_text
                                            : (Pixel){184, 190, 204, 255};
    Rect band = column_paragraph(column, TEXT_SMALL, color, call_line_text(line).text);
    if (line->change != LINE_SAME) {
        canvas_fill(column->canvas, band, (Pixel){255, 203, 100, 28});
        canvas_fill(column->canvas, (Rect){0, band.y, column_pixels(column, 4), band.height},
                    color);
    }
    if (line->draw)
        arrput(column->spots, ((Spot){.area = band, .draw = line->draw}));
}

static void paint_calls(Column *column)
{
    column_heading(column, "GL CALLS");
    const CallLine *lines = viewer.calls.lines;
    for (int i = 0; i < arrlen(lines); i++) {
        if (lines[i].skipped && (i == 0 || !lines[i - 1].skipped))
            column_paragraph(column, TEXT_SMALL, color_accent, "// the frame stops here");
        paint_call(column, &lines[i]);
    }
    column_space(column, 4);
    paint_row(column, "draws");
    paint_row(column, "syntax");
}

static void paint_lesson(Column *column)
{
    paint_row(column, "step");
    column_space(column, 4);
    paint_problems(column);
    if (inspection.probe_mode != PROBE_CLOSED)
        paint_probe(column);
    column_paragraph(column, TEXT_BODY, color_text, demo.steps[settings.step - 1].caption);
    column_space(column, 5);
    paint_row(column, "view");
    paint_legend(column);
    if (view_needs_exact(settings.view))
        paint_report(column);
    paint_formula(column);

    column_heading(column, "CONTROLS");
    for (int i = 0; i < demo.control_count; i++)
        paint_row(column, controls[i].name);
    if (viewer.readout.text[0]) {
        column_space(column, 5);
        column_paragraph(column, TEXT_SMALL, color_dim, viewer.readout.text);
    }
    if (settings.measure && !view_needs_exact(settings.view))
        paint_report(column);
    paint_calls(column);

    column_heading(column, "PICTURE");
    paint_row(column, "page");
    paint_row(column, "antialias");
    paint_row(column, "measure");
    paint_row(column, "play");
}

void paint_contents(Column *column)
{
    static Message driver; /* asked once: in a browser each question is a round trip */
    if (!driver.text[0])
        driver = message("%s on %s", context_api_name(), context_renderer());

    paint_title(column);
    if (viewer.help_open)
        paint_help(column);
    else
        paint_lesson(column);
    column_space(column, 8);
    column_paragraph(column, 11, color_dim, driver.text);
    column_space(column, 8);
}
