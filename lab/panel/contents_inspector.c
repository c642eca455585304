#include "lab/panel/contents_inspector.h"

#include "inspector/explain/probe_words.h"
#include "inspector/explain/report_words.h"

#include <stb_ds.h>

enum { FRAGMENTS_SHOWN = 40 };

static void describe_verdict(Items *items, const Viewer *viewer)
{
    const Pacer *pacer = &viewer->pacer;
    const Probe *probe = &pacer->probe;
    bool wrong = probe->status == PIXEL_WRONG;
    items_add(items, (Item){ITEM_MAGNIFIER, .apart = true, .pixels = pacer->magnifier}, "");
    items_add(items, TEXT(wrong ? TONE_WARNING : TONE_PLAIN, SIZE_ROW, .indented = true),
              message("Pixel %d,%d %s", probe->x, probe->y, probe_judgement(probe).text).text);
    items_add(items, SWATCH(pixel_from_color(probe->final), .indented = true),
              message("final %s", color_words(probe->final).text).text);
    if (probe->status != PIXEL_UNJUDGED)
        items_add(items, SWATCH(pixel_from_color(probe->exact), .indented = true),
                  message("exact %s", color_words(probe->exact).text).text);
    if (probe->screen_differs)
        items_add(items, TEXT(.indented = true), probe_screen_words(probe).text);
    if (probe->is_over_page)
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
    Fate fate = fragment->fate;
    bool drawn = fate == FATE_DRAWN;
    items_add(
        items,
        SWATCH(pixel_from_color(fragment->source), .tone = drawn ? TONE_PLAIN : TONE_DIM,
               .apart = true),
        message("%s%s", number ? message("%d: ", number).text : "", fragment_origin(fragment).text)
            .text);
    if (fate != FATE_CULLED)
        items_add(items, TEXT(TONE_DIM, SIZE_TINY, .indented = true),
                  fragment_place(fragment).text);
    items_add(
        items,
        TEXT(fate == FATE_DEPTH_FAILED || fate == FATE_STENCIL_FAILED ? TONE_WARNING : TONE_DIM,
             SIZE_TINY, .indented = true),
        message("%s (%s)", fate_name(fragment), fragment_reason(fragment).text).text);
    if (drawn && fragment->blend.enabled)
        items_add(items, TEXT(.indented = true), fragment_sum(fragment).text);
    if (drawn)
        items_add(items, SWATCH(pixel_from_color(fragment->after), .indented = true),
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
    items_add(items, SWATCH(pixel_from_color(probe->clear), .apart = true),
              probe_start_words(probe).text);

    int count = (int)arrlen(probe->fragments), first = max_int(0, count - FRAGMENTS_SHOWN);
    if (count == 0)
        items_add(items, TEXT(TONE_DIM), "No fragment lands on this pixel.");
    if (first > 0)
        items_add(
            items, TEXT(TONE_DIM),
            message("The last %d of %d fragments; --probe prints them all.", FRAGMENTS_SHOWN, count)
                .text);
    for (int i = 0, number = 0; i < count; i++) {
        bool tested = probe->fragments[i].fate <= FATE_STENCIL_FAILED;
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

static void describe_finding(Items *items, const Finding *list, int index, Syntax syntax)
{
    const Finding *finding = &list[index];
    if (finding->fix.number && repeats_fix(list, index)) {
        items_add(items, TEXT(TONE_PLAIN), "The fix above covers this too.");
    } else if (finding->fix.number) {
        items_add(items, TEXT(TONE_PLAIN), fix_summary(&finding->fix).text);
        if (finding->fix.code[syntax].text[0])
            items_add(items, (Item){ITEM_CODE, .apart = true}, finding->fix.code[syntax].text);
    }
    items_add(items, TEXT(TONE_DIM, .apart = true), respelled(finding->text.text, syntax).text);
    if (finding->culprit_count > 1)
        items_add(items, TEXT(TONE_DIM), finding_culprits(finding).text);
    if (finding->symptom)
        items_add_with_detail(items, (Item){ITEM_LINK, .tone = TONE_DIM}, "Symptom",
                              symptom_path(finding).text);
    if (finding->lesson)
        items_add_with_detail(items, (Item){ITEM_LINK, .tone = TONE_DIM}, "Lesson",
                              lesson_path(finding).text);
}

void describe_findings(Items *items, const Report *report, Syntax syntax, bool is_current)
{
    const struct {
        const Finding *list;
        Tone tone;
        const char *prefix;
    } levels[] = {{report->findings, TONE_WARNING, ""},
                  {report->hints, TONE_ACCENT, "hint: "},
                  {report->notes, TONE_DIM, "note: "}};
    for (int level = 0; level < COUNT(levels); level++) {
        const Finding *list = levels[level].list;
        for (int i = 0; i < arrlen(list); i++) {
            items_add(
                items, TEXT(is_current ? levels[level].tone : TONE_DIM, SIZE_ROW, .apart = true),
                message("%s%s", levels[level].prefix, finding_title(report, &list[i], syntax).text)
                    .text);
            describe_finding(items, list, i, syntax);
        }
    }
}

void describe_caveats(Items *items, const Report *report)
{
    const char *caveats[] = {report->unexplained.text, report->note.text};
    for (int i = 0; i < COUNT(caveats); i++)
        if (caveats[i][0])
            items_add(items, TEXT(TONE_DIM, .apart = true), caveats[i]);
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
    items_add(items, TEXT(current ? TONE_PLAIN : TONE_DIM, SIZE_ROW), report_verdict(report).text);
    items_add(items, TEXT(current ? TONE_PLAIN : TONE_DIM, SIZE_ROW), report_headline(report).text);
    items_add(items, TEXT(TONE_DIM), report_details(report).text);
    describe_findings(items, report, viewer->settings->syntax, current);
    for (int i = 0; i < arrlen(report->passes) && arrlen(report->passes) > 1; i++)
        items_add(items, TEXT(TONE_DIM, .apart = i == 0), pass_words(report, i).text);
    describe_caveats(items, report);
}
