#include "lab/panel/contents_inspector.h"

#include "inspector/explain/probe_words.h"
#include "inspector/explain/report.h"

#include <stb_ds.h>

enum { FRAGMENTS_SHOWN = 40 };

static void describe_verdict(Items *items, const Viewer *viewer)
{
    const Pacer *pacer = &viewer->pacer;
    const Probe *probe = &pacer->probe;
    bool wrong = !probe->tied && pixel_difference(probe->final, probe->exact) > WRONG_BEYOND;
    items_add(items, (Item){ITEM_MAGNIFIER, .apart = true, .pixels = pacer->magnifier}, "");
    items_add(items, TEXT(wrong ? TONE_WARNING : TONE_PLAIN, SIZE_ROW, .indented = true),
              message("Pixel %d,%d %s", probe->x, probe->y, probe_judgement(probe).text).text);
    items_add(items, SWATCH(probe->final, .indented = true),
              message("final %s", color_words(probe->final).text).text);
    items_add(items, SWATCH(probe->exact, .indented = true),
              message("exact %s", color_words(probe->exact).text).text);
    if (viewer->settings->page != PAGE_OFF)
        items_add(items, TEXT(.indented = true), probe_page_words(probe).text);

    const char *state =
        pacer->probe_mode == PROBE_PINNED ? "Pinned; I closes it." : "Following; a click pins it.";
    if (settings_playing(viewer->settings) || !pacer_probe_is_current(pacer))
        state = "A moment behind while the scene moves.";
    items_add(items, TEXT(TONE_DIM, .indented = true), state);
}

static void describe_fragment(Items *items, const ProbedFragment *fragment)
{
    Verdict verdict = fragment->verdict;
    bool drawn = verdict == VERDICT_BLENDED || verdict == VERDICT_REPLACED;
    items_add(items, SWATCH(fragment->source, .tone = drawn ? TONE_PLAIN : TONE_DIM, .apart = true),
              fragment_origin(fragment).text);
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
    describe_verdict(items, viewer);
    if (probe->offscreen_draws > 0)
        items_add(items, TEXT(TONE_WARNING, .apart = true), probe_caveat(probe).text);
    items_add(items, SWATCH(probe->clear, .apart = true),
              message("cleared to %s", color_words(probe->clear).text).text);

    int count = (int)arrlen(probe->fragments), first = max_int(0, count - FRAGMENTS_SHOWN);
    if (count == 0)
        items_add(items, TEXT(TONE_DIM), "No fragment lands on this pixel.");
    if (first > 0)
        items_add(
            items, TEXT(TONE_DIM),
            message("The last %d of %d fragments; --probe prints them all.", FRAGMENTS_SHOWN, count)
                .text);
    for (int i = first; i < count; i++)
        describe_fragment(items, &probe->fragments[i]);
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
    if (view_needs_exact(viewer->settings->view))
        return "This view lags while the scene moves.";
    return settings_playing(viewer->settings) ? "Measured at rest: Space pauses."
                                              : "Measured once the scene rests.";
}

void describe_report(Items *items, const Viewer *viewer)
{
    const Pacer *pacer = &viewer->pacer;
    bool current = pacer_exact_is_current(pacer);
    items_add_section(items, "report", "Against the exact picture");
    if (viewer->settings->measure && pacer->frame_ms > 0)
        items_add(items, TEXT(.size = SIZE_ROW),
                  message("A frame takes %.1f ms", pacer->frame_ms).text);
    if (!current)
        items_add(items, TEXT(TONE_DIM), why_behind(viewer));
    else if (!pacer->has_exact)
        items_add(items, TEXT(TONE_WARNING, SIZE_ROW), pacer->exact_error.text);
    if (!pacer->has_exact || !pacer_exact_fits_controls(pacer))
        return;

    items_add(items, TEXT(current ? TONE_PLAIN : TONE_DIM, SIZE_ROW),
              report_headline(&pacer->exact).text);
    items_add(items, TEXT(TONE_DIM), report_details(&pacer->exact).text);
    Finding findings[CAUSE_COUNT];
    int count = report_findings(&pacer->exact, viewer->settings->page != PAGE_OFF, findings);
    for (int i = 0; i < count; i++) {
        items_add(items, TEXT(current ? TONE_WARNING : TONE_DIM, SIZE_ROW, .apart = true),
                  finding_title(&findings[i]).text);
        items_add(items, TEXT(TONE_DIM), findings[i].advice);
    }
}
