#include "lab/panel/contents_capture.h"

#include "inspector/explain/report_words.h"
#include "lab/panel/contents_common.h"
#include "lab/panel/contents_inspector.h"
#include "lab/viewer/change.h"

#include <stb_ds.h>

static bool shows_fix(const Settings *settings)
{
    return *control_named(settings, "fix")->toggle;
}

static bool any_has_fix(const Finding *list)
{
    for (int i = 0; i < arrlen(list); i++)
        if (list[i].fix.number)
            return true;
    return false;
}

/* The report on what the picture shows, or NULL while there is none. */
static const Report *shown_report(const Viewer *viewer)
{
    const Pacer *pacer = &viewer->pacer;
    return pacer->has_study && pacer_study_is_current(pacer) ? &pacer->study.report : NULL;
}

static Message picture_words(const Viewer *viewer)
{
    const Report *report = shown_report(viewer);
    if (!capture_is_changed(viewer->settings))
        return message("The picture shows the frame as it was drawn.");
    if (!report)
        return message("The changed frame is being worked out...");
    int wrong = report->totals.wrong_pixels;
    return message(
        "With %s, the verdict is %s%s.", shows_fix(viewer->settings) ? "the fix" : "your changes",
        verdict_name(report->verdict),
        wrong
            ? message(": %s wrong pixel%s", grouped((size_t)wrong).text, wrong == 1 ? "" : "s").text
            : "");
}

static void describe_verdict(Items *items, const Viewer *viewer, const Report *report)
{
    const Settings *settings = viewer->settings;
    items_add_section(items, "verdict", "");
    if (!report) {
        items_add(items, TEXT(TONE_ACCENT, SIZE_BODY, .apart = true),
                  "blendlab is checking every pixel, and trying fixes. Please wait...");
        return;
    }
    items_add(items,
              TEXT(report->verdict == VERDICT_CLEAN ? TONE_PLAIN : TONE_WARNING, SIZE_BODY,
                   .apart = true),
              report_verdict(report).text);
    bool has_fix = any_has_fix(report->findings) || any_has_fix(report->hints);
    if (has_fix || shows_fix(settings)) {
        items_add(items, (Item){ITEM_ACTION, .key = 'T', .is_on = shows_fix(settings)},
                  "Show the fix (T)");
        items_add(items, (Item){ITEM_ACTION, .key = 'C', .is_on = is_comparing_fix(settings)},
                  "Compare (C)");
    }
    if (has_fix || capture_is_changed(settings))
        items_add(items, TEXT(.apart = true), picture_words(viewer).text);
}

static void describe_passes(Items *items, const Viewer *viewer, const Report *report)
{
    const Control *pass = control_named(viewer->settings, "pass");
    if (arrlen(report->passes) < 2 && *pass->integer == ALL)
        return;
    items_add_section(items, "passes", "Choose a pass to show");
    items_add_with_detail(items, (Item){ITEM_OPTION, .sets = pass, .is_on = *pass->integer == ALL},
                          "The finished frame", "all");
    for (int i = 0; i < arrlen(report->passes); i++)
        items_add_with_detail(items,
                              (Item){ITEM_OPTION, .sets = pass, .is_on = *pass->integer == i + 1},
                              pass_words(report, i).text, message("%d", i + 1).text);
}

static void describe_picture(Items *items, const Viewer *viewer)
{
    items_add_section(items, "picture", "Picture");
    add_row(items, viewer, "view");
    describe_legend(items, &viewer->legend);
    add_row(items, viewer, "page");
    if (viewer->settings->compare.text[0])
        add_row(items, viewer, "divider");
}

static void describe_what_if(Items *items, const Viewer *viewer)
{
    static const char *const rows[] = {"blend", "depth-test", "depth-write", "sort"};
    items_add_section(items, "controls", "Try your own changes");
    for (int i = 0; i < COUNT(rows); i++)
        add_row(items, viewer, rows[i]);
    if (viewer->readout.text[0])
        items_add(items, TEXT(TONE_WARNING, .apart = true), viewer->readout.text);

    const Report *report = shown_report(viewer);
    if (!report)
        return;
    items_add_section(items, "figures", "The picture in figures");
    items_add(items, TEXT(.size = SIZE_ROW), report_headline(report).text);
    items_add(items, TEXT(TONE_DIM), report_details(report).text);
    for (int i = 0; i < arrlen(report->findings) && capture_is_changed(viewer->settings); i++)
        items_add(items, TEXT(TONE_WARNING),
                  finding_title(report, &report->findings[i], viewer->settings->syntax).text);
}

void describe_capture(Items *items, const Viewer *viewer)
{
    if (!viewer->renderer->inputs.recording) {
        items_add_section(items, "capture", "");
        items_add(items, TEXT(.size = SIZE_BODY, .apart = true),
                  gl_features.api == GL_API_WEB
                      ? "There is no capture yet. Drop a saved one here, or choose its file below."
                      : viewer->problem.text);
        add_row(items, viewer, "capture");
        return;
    }

    const Report *report = diagnosis_report(&viewer->diagnosis, viewer->renderer);
    describe_verdict(items, viewer, report);
    describe_problems(items, viewer);
    if (report) {
        items_add_section(items, "findings", "");
        describe_findings(items, report, viewer->settings->syntax, true);
        describe_caveats(items, report);
    }
    if (viewer->pacer.probe_mode != PROBE_CLOSED)
        describe_probe(items, viewer);
    if (report)
        describe_passes(items, viewer, report);
    describe_picture(items, viewer);
    describe_what_if(items, viewer);
    describe_calls(items, viewer);
    add_row(items, viewer, "syntax");
    add_row(items, viewer, "capture");
}
