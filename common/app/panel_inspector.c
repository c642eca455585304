/* What the panel shows of the inspector: the probe, a view's legend and the report. */
#include "app/inspection.h"
#include "app/panel.h"
#include "app/viewer.h"
#include "inspect/probe_words.h"
#include "inspect/report.h"

#include <stb_ds.h>
#include <string.h>

enum { MAGNIFIED_PIXEL = 8, FRAGMENTS_SHOWN = 40 };

static void paint_magnifier(Column *column)
{
    int cell = column_pixels(column, MAGNIFIED_PIXEL), left = column_pixels(column, MARGIN);
    for (int y = 0; y < MAGNIFIER_SIDE; y++)
        for (int x = 0; x < MAGNIFIER_SIDE; x++)
            canvas_fill(column->canvas, (Rect){left + x * cell, column->y + y * cell, cell, cell},
                        inspection.magnifier[y][x]);

    /* A white ring in a black one shows on any colour. */
    const int middle = MAGNIFIER_SIDE / 2;
    const Pixel rings[] = {
        inspection.magnifier[middle][middle], {255, 255, 255, 255}, {0, 0, 0, 255}};
    for (int i = COUNT(rings) - 1; i >= 0; i--) {
        int out = i * column_pixels(column, 1);
        canvas_fill(column->canvas,
                    (Rect){left + middle * cell - out, column->y + middle * cell - out,
                           cell + 2 * out, cell + 2 * out},
                    rings[i]);
    }
}

static void paint_verdict_on_pixel(Column *column, const Probe *probe)
{
    int bottom = column->y + MAGNIFIER_SIDE * column_pixels(column, MAGNIFIED_PIXEL);
    paint_magnifier(column);
    column->indent = MAGNIFIER_SIDE * MAGNIFIED_PIXEL + 10;
    bool wrong = !probe->tied && pixel_difference(probe->final, probe->exact) > WRONG_BEYOND;
    column_paragraph(
        column, TEXT_ROW, wrong ? color_warning : color_text,
        message("Pixel %d,%d %s", probe->x, probe->y, probe_judgement(probe).text).text);
    column_space(column, 3);
    column_color_line(column, probe->final, color_text,
                      message("final %s", color_words(probe->final).text).text);
    column_color_line(column, probe->exact, color_text,
                      message("exact %s", color_words(probe->exact).text).text);
    column_space(column, 3);
    if (settings.page != PAGE_OFF)
        column_paragraph(column, TEXT_SMALL, color_text, probe_page_words(probe).text);
    const char *state = inspection.probe_mode == PROBE_PINNED ? "Pinned; I closes it."
                                                              : "Following; a click pins it.";
    if (settings_playing() || !inspection_probe_is_current())
        state = "A moment behind while the scene moves.";
    column_paragraph(column, TEXT_SMALL, color_dim, state);
    column->indent = 0;
    column->y = max_int(column->y, bottom);
    column_space(column, 6);
}

static void paint_fragment(Column *column, const ProbedFragment *fragment)
{
    bool drawn = fragment->verdict == VERDICT_BLENDED || fragment->verdict == VERDICT_REPLACED;
    column_space(column, 5);
    column_color_line(column, fragment->source, drawn ? color_text : color_dim,
                      fragment_origin(fragment).text);
    column->indent = 30;
    if (fragment->verdict != VERDICT_CULLED)
        column_paragraph(column, 11, color_dim, fragment_place(fragment).text);
    column_paragraph(
        column, 11, fragment->verdict == VERDICT_DEPTH_FAILED ? color_warning : color_dim,
        message("%s (%s)", verdict_name(fragment->verdict), fragment_reason(fragment).text).text);
    if (fragment->verdict == VERDICT_BLENDED)
        column_paragraph(column, TEXT_SMALL, color_text, fragment_sum(fragment).text);
    if (drawn)
        column_color_line(column, fragment->after, color_text,
                          message("= %s", color_words(fragment->after).text).text);
    column->indent = 0;
}

void paint_probe(Column *column)
{
    const Probe *probe = &inspection.probe;
    if (!inspection.has_probe) {
        column_paragraph(column, TEXT_ROW, color_warning, inspection.probe_error.text);
        return;
    }
    paint_verdict_on_pixel(column, probe);
    if (probe->offscreen_draws > 0)
        column_paragraph(column, TEXT_SMALL, color_warning, probe_caveat(probe).text);
    column_color_line(column, probe->clear, color_text,
                      message("cleared to %s", color_words(probe->clear).text).text);

    int count = (int)arrlen(probe->fragments), first = max_int(0, count - FRAGMENTS_SHOWN);
    if (count == 0)
        column_paragraph(column, TEXT_SMALL, color_dim, "No fragment lands on this pixel.");
    if (first > 0)
        column_paragraph(
            column, TEXT_SMALL, color_dim,
            message("The last %d of %d fragments; --probe prints them all.", FRAGMENTS_SHOWN, count)
                .text);
    for (int i = first; i < count; i++)
        paint_fragment(column, &probe->fragments[i]);
    column_heading(column, "THIS STEP");
}

void paint_legend(Column *column)
{
    const Legend *legend = &viewer.legend;
    if (!legend->about)
        return;
    column_paragraph(column, TEXT_SMALL, color_text, legend->about);

    int margin = column_pixels(column, MARGIN), side = column_pixels(column, 14), x = margin;
    float size = TEXT_SMALL * column->scale;
    column_space(column, 3);
    for (int i = 0; i < legend->count; i++) {
        const char *label = legend->keys[i].label;
        int length = (int)strlen(label), gap = column_pixels(column, 4);
        int width = side + gap + (int)text_width(size, label, length);
        if (x + width > column->width - margin) {
            x = margin;
            column->y += side + gap;
        }
        column_swatch(column, (Rect){x, column->y, side, side}, legend->keys[i].color);
        canvas_text(column->canvas, (float)(x + side + gap), column->y + column_pixels(column, 11),
                    size, color_text, label, length);
        x += width + 2 * gap;
    }
    column->y += legend->count > 0 ? side : 0;
}

static const char *why_behind(void)
{
    if (!inspection_sees_motion())
        return "Measuring...";
    if (view_needs_exact(settings.view))
        return "This view lags while the scene moves.";
    return settings_playing() ? "Measured at rest: Space pauses."
                              : "Measured once the scene rests.";
}

void paint_report(Column *column)
{
    bool current = inspection_exact_is_current();
    column_heading(column, "AGAINST THE EXACT PICTURE");
    if (settings.measure && inspection.frame_ms > 0)
        column_paragraph(column, TEXT_ROW, color_text,
                         message("A frame takes %.1f ms", inspection.frame_ms).text);
    if (!current)
        column_paragraph(column, TEXT_SMALL, color_dim, why_behind());
    else if (!inspection.has_exact)
        column_paragraph(column, TEXT_ROW, color_warning, inspection.exact_error.text);
    if (!inspection.has_exact || !inspection_exact_fits_controls())
        return;

    const Exact *exact = &inspection.exact;
    column_paragraph(column, TEXT_ROW, current ? color_text : color_dim,
                     report_headline(exact).text);
    column_paragraph(column, TEXT_SMALL, color_dim, report_details(exact).text);
    Finding findings[CAUSE_COUNT];
    int count = report_findings(exact, settings.page != PAGE_OFF, findings);
    for (int i = 0; i < count; i++) {
        column_space(column, 4);
        column_paragraph(column, TEXT_ROW, current ? color_warning : color_dim,
                         finding_title(&findings[i]).text);
        column_paragraph(column, TEXT_SMALL, color_dim, findings[i].advice);
    }
}
