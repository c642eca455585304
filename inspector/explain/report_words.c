#include "inspector/explain/report_words.h"

#include <stb_ds.h>

const char *verdict_name(Verdict verdict)
{
    static const char *const names[] = {
        [VERDICT_CLEAN] = "clean", [VERDICT_INCOMPLETE] = "incomplete", [VERDICT_FAULT] = "fault"};
    return names[verdict];
}

/* "1 pixel", "1,234 pixels" */
static Message counted(int count, const char *thing)
{
    return message("%s %s%s", grouped((size_t)count).text, thing, count == 1 ? "" : "s");
}

Message report_verdict(const Report *report)
{
    Message text = message(
        "Verdict: %s. %s has %s", verdict_name(report->verdict),
        report->frame > 1 ? message("Frame %d", report->frame).text : "The frame",
        report->findings ? counted((int)arrlen(report->findings), "finding").text : "no finding");
    if (report->hints)
        message_add(&text, ", and %s", counted((int)arrlen(report->hints), "hint").text);
    message_add(&text, report->verdict == VERDICT_INCOMPLETE
                           ? ", but not all of it could be judged."
                           : ".");
    return text;
}

Message report_headline(const Report *report)
{
    const Totals *totals = &report->totals;
    if (report->unjudged)
        return message("Order and depth are not judged. The exact picture does not apply: %s.",
                       report->unjudged);
    if (totals->unjudged_pixels == totals->pixels)
        return message("Order and depth are not judged, in any pixel");
    if (!report->passes[report->pass - 1].is_judged)
        return message("Order and depth: pass %d has no fragments to judge", report->pass);
    double percent = 100.0 * totals->wrong_pixels / totals->pixels;
    int digits = percent == 0 ? 0 : percent < 0.1 ? 3 : 1;
    Message text = message("Order and depth: %s of %s pixels are wrong (%.*f%%)",
                           grouped((size_t)totals->wrong_pixels).text,
                           grouped((size_t)totals->pixels).text, digits, percent);
    if (arrlen(report->passes) > 1)
        message_add(&text, " in pass %d", report->pass);
    if (totals->unjudged_pixels > 0 && report->unexplained.text[0])
        message_add(&text, ", and %s are not judged",
                    grouped((size_t)totals->unjudged_pixels).text);
    return text;
}

Message report_details(const Report *report)
{
    const Totals *totals = &report->totals;
    Message text = message("Up to %s", counted(totals->max_layers, "layer").text);
    if (totals->wrong_pixels > 0)
        message_add(&text, "; off by %.0f/255 on average and %d/255 at most", mean_error(totals),
                    totals->max_error);
    if (totals->tied_pixels > 0)
        message_add(&text, "; %s tied in depth and not counted",
                    grouped((size_t)totals->tied_pixels).text);
    return text;
}

Message pass_words(const Report *report, int index)
{
    const PassWords *pass = &report->passes[index];
    Message text =
        message("Pass %d: %s%s%s (%dx%d, %s)", index + 1,
                pass->draws ? counted(pass->draws, "draw").text : "", pass->draws ? " into " : "",
                pass->target, pass->width, pass->height, pass->format);
    if (pass->is_judged)
        message_add(&text, "; %s", counted(pass->totals.wrong_pixels, "wrong pixel").text);
    if (pass->totals.unjudged_pixels > 0)
        message_add(&text, ", %s not judged", grouped((size_t)pass->totals.unjudged_pixels).text);
    return text;
}

Message finding_where(const Finding *finding, Syntax syntax)
{
    bool names_a_call = finding->pass == 0;
    return names_a_call ? respelled(finding->culprits[0].where.text, syntax)
                        : finding->culprits[0].where;
}

Message finding_title(const Report *report, const Finding *finding, Syntax syntax)
{
    Message title = message("%s", finding->kind);
    if (finding->pixels > 0)
        message_add(&title, ": %s", counted(finding->pixels, "pixel").text);
    if (finding->culprit_count > 0)
        message_add(&title, "%s %s", finding->pixels > 0 ? "," : ":",
                    finding_where(finding, syntax).text);
    if (finding->pass && arrlen(report->passes) > 1)
        message_add(&title, ", in pass %d", finding->pass);
    return title;
}

Message finding_culprits(const Finding *finding)
{
    if (finding->culprit_count < 2)
        return (Message){""};
    Message text = message("Draw %d causes %s", finding->culprits[0].draw,
                           counted(finding->culprits[0].pixels, "pixel").text);
    for (int i = 1; i < finding->culprit_count; i++)
        message_add(&text, ", %s%s causes %s", i + 1 == finding->culprit_count ? "and " : "",
                    finding->culprits[i].where.text,
                    grouped((size_t)finding->culprits[i].pixels).text);
    message_add(&text, ".");
    return text;
}

Message fix_summary(const FixWords *fix)
{
    Message steps = {""};
    for (int i = 0; i < fix->step_count; i++)
        message_add(&steps, "%s%s", i ? ", " : "", fix->steps[i]);
    if (fix->wrong_before == 0)
        return message("Fix (%s):", steps.text);
    if (fix->wrong_after == fix->wrong_before)
        return message("Fix (%s): no setting makes the %s fewer.", steps.text,
                       counted(fix->wrong_before, "wrong pixel").text);
    return message("Fix (%s): %s become%s %s.", steps.text,
                   counted(fix->wrong_before, "wrong pixel").text,
                   fix->wrong_before == 1 ? "s" : "", grouped((size_t)fix->wrong_after).text);
}

bool repeats_fix(const Finding *list, int index)
{
    for (int i = 0; i < index; i++)
        if (list[i].fix.number == list[index].fix.number)
            return true;
    return false;
}

Message symptom_path(const Finding *finding)
{
    return message("docs/symptoms.md#%s", finding->symptom);
}

Message lesson_path(const Finding *finding)
{
    return message("docs/lessons/%s.md", finding->lesson);
}
