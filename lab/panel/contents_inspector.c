#include "lab/panel/contents_inspector.h"

#include "inspector/explain/probe_words.h"
#include "inspector/explain/report.h"

#include <stb_ds.h>

enum { FRAGMENTS_SHOWN = 40 };

static void describe_verdict(Items *items, const Viewer *viewer)
{
    const Pacer *pacer = &viewer->pacer;
    const Probe *probe = &pacer->probe;
    bool wrong = probe->standing == PIXEL_WRONG;
    items_add(items, (Item){ITEM_MAGNIFIER, .apart = true, .pixels = pacer->magnifier}, "");
    items_add(items, TEXT(wrong ? TONE_WARNING : TONE_PLAIN, SIZE_ROW, .indented = true),
              message("Pixel %d,%d %s", probe->x, probe->y, probe_judgement(probe).text).text);
    items_add(items, SWATCH(probe->final, .indented = true),
              message("final %s", color_words(probe->final).text).text);
    if (probe->standing != PIXEL_UNEXPLAINED)
        items_add(items, SWATCH(probe->exact, .indented = true),
                  message("exact %s", color_words(probe->exact).text).text);
    if (probe->screen_differs)
        items_add(items, TEXT(.indented = true), probe_screen_words(probe).text);
    if (viewer->settings->page != PAGE_OFF)
        items_add(items, TEXT(.indented = true), probe_page_words(probe).text);

    const char *state = pacer->probe_mode == PROBE_PINNED
                            ? "Pinned to this pixel."
                            : "It follows the pointer; a click pins it.";
    if (settings_playing(viewer->settings) || !pacer_probe_is_current(pacer))
        state = "A moment behind while the scene moves.";
    if (viewer->picture) /* there is a window, and not only a screenshot */
        items_add(items, TEXT(TONE_DIM, .indented = true), state);
}

/* The number is the slice's; 0 for a fragment that never reached the depth test. */
static void describe_fragment(Items *items, const ProbedFragment *fragment, int number)
{
    Verdict verdict = fragment->verdict;
    bool drawn = verdict == VERDICT_BLENDED || verdict == VERDICT_REPLACED;
    items_add(
        items, SWATCH(fragment->source, .tone = drawn ? TONE_PLAIN : TONE_DIM, .apart = true),
        message("%s%s", number ? message("%d: ", number).text : "", fragment_origin(fragment).text)
            .text);
    if (verdict != VERDICT_CULLED)
        items_add(items, TEXT(TONE_DIM, SIZE_TINY, .indented = true),
                  fragment_place(fragment).text);
    items_add(items,
              TEXT(verdict == VERDICT_DEPTH_FAILED ? TONE_WARNING : TONE_DIM, SIZE_TINY,
                   .indented = true),
              message("%s (%s)", verdict_name(verdict), fragment_reason(fragment).text).text);
    if (verdict == VERDICT_BLENDED)
        items_add(items, TEXT(.indented = true), fragment_sum(fragment).text);
    if (drawn)
        items_add(items, SWATCH(fragment->after, .indented = true),
                  message("= %s", color_words(fragment->after).text).text);
}

void describe_probe(Items *items, const Viewer *viewer)
{
    const Probe *probe = &viewer->pacer.probe;
    items_add_section(items, "probe", "");
    if (!viewer->pacer.has_probe) {
        items_add(items, TEXT(TONE_WARNING, SIZE_ROW), viewer->pacer.probe_error.text);
        return;
    }
    if (viewer->pacer.probed_side.text[0])
        items_add(items, TEXT(TONE_ACCENT, .apart = true),
                  message("On the right-hand side: %s", viewer->pacer.probed_side.text).text);
    describe_verdict(items, viewer);
    if (viewer->pacer.has_slice) {
        items_add(items, (Item){ITEM_SLICE, .apart = true, .slice = &viewer->pacer.slice},
                  "This row of pixels from above");
        items_add(items, TEXT(TONE_DIM, SIZE_TINY),
                  "This row, seen from above. The numbers are the fragments below; dashed and ✗ "
                  "failed the depth test. The thin white line is the depth buffer.");
    }
    if (probe->offscreen_draws > 0)
        items_add(items, TEXT(TONE_WARNING, .apart = true), probe_caveat(probe).text);
    items_add(items, SWATCH(probe->clear, .apart = true), probe_start_words(probe).text);

    int count = (int)arrlen(probe->fragments), first = max_int(0, count - FRAGMENTS_SHOWN);
    if (count == 0)
        items_add(items, TEXT(TONE_DIM), "No fragment lands on this pixel.");
    if (first > 0)
        items_add(
            items, TEXT(TONE_DIM),
            message("The last %d of %d fragments; --probe prints them all.", FRAGMENTS_SHOWN, count)
                .text);
    for (int i = 0, number = 0; i < count; i++) {
        bool tested = probe->fragments[i].verdict < VERDICT_DISCARDED;
        number += tested;
        if (i >= first)
            describe_fragment(items, &probe->fragments[i], tested ? number : 0);
    }
}

void describe_legend(Items *items, const Legend *legend)
{
    if (legend->about)
        items_add(items, TEXT(TONE_PLAIN), legend->about);
    for (int i = 0; i < legend->count; i++)
        items_add(items, (Item){ITEM_LEGEND, .color = legend->keys[i].color},
                  legend->keys[i].label);
}

static const char *why_behind(const Viewer *viewer)
{
    if (!pacer_sees_motion(&viewer->pacer))
        return "Measuring...";
    if (view_needs_survey(viewer->settings->view))
        return "This view lags while the scene moves.";
    return settings_playing(viewer->settings) ? "Measured at rest: Space pauses."
                                              : "Measured once the scene rests.";
}

static void describe_findings(Items *items, const Viewer *viewer, const Finding *findings,
                              Tone tone, const char *prefix)
{
    Syntax syntax = viewer->settings->syntax;
    for (int i = 0; i < arrlen(findings); i++) {
        items_add(
            items, TEXT(tone, SIZE_ROW, .apart = true),
            message("%s%s", prefix, respelled(finding_title(&findings[i]).text, syntax).text).text);
        items_add(items, TEXT(TONE_DIM), respelled(findings[i].advice.text, syntax).text);
    }
}

void describe_report(Items *items, const Viewer *viewer)
{
    const Pacer *pacer = &viewer->pacer;
    bool current = pacer_study_is_current(pacer);
    items_add_section(items, "report", "Against the exact picture");
    if (viewer->settings->measure && pacer->frame_ms > 0)
        items_add(items, TEXT(.size = SIZE_ROW),
                  message("A frame takes %.1f ms", pacer->frame_ms).text);
    if (!current)
        items_add(items, TEXT(TONE_DIM), why_behind(viewer));
    else if (!pacer->has_study)
        items_add(items, TEXT(TONE_WARNING, SIZE_ROW), pacer->study_error.text);
    if (!pacer->has_study || !pacer_study_fits_controls(pacer))
        return;

    const Report *report = &pacer->study.report;
    items_add(items, TEXT(current ? TONE_PLAIN : TONE_DIM, SIZE_ROW), report_headline(report).text);
    items_add(items, TEXT(TONE_DIM), report_details(report).text);
    describe_findings(items, viewer, report->findings, current ? TONE_WARNING : TONE_DIM, "");
    describe_findings(items, viewer, report->hints, current ? TONE_ACCENT : TONE_DIM, "hint: ");
    const char *notes[] = {report->unexplained.text, report->note.text};
    for (int i = 0; i < COUNT(notes); i++)
        if (notes[i][0])
            items_add(items, TEXT(TONE_DIM, .apart = true), notes[i]);
}
