#include "inspector/explain/report.h"

#include "inspector/simulate/names.h"

#include <stb_ds.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void name_culprits(Finding *finding, const Inquiry *inquiry, const Result *result)
{
    const CapturedCall *call = result->conclusion.call;
    if (call) {
        Culprit *culprit = &finding->culprits[finding->culprit_count++];
        *culprit = (Culprit){.draw = call->draw, .where = call_spelled(call->text, SYNTAX_C)};
        if (call->stack)
            message_add(&culprit->where, " at %s", innermost_caller(call->stack).text);
        return;
    }
    const Script *script = &inquiry->scripts[result->script];
    const Tally *tally = result_tally(inquiry, result);
    enum { MOST_LOOKED_AT = 64 }; /* a demo's long draw comes in parts */
    const Action *action = NULL;
    for (int i = 0; i < MOST_LOOKED_AT; i++) {
        action = next_worst(script, tally, action);
        if (!action)
            break;
        int at = 0;
        while (at < finding->culprit_count && finding->culprits[at].draw != action->event->draw)
            at++;
        if (at == finding->culprit_count && at < MOST_CULPRITS)
            finding->culprits[finding->culprit_count++] =
                (Culprit){.draw = action->event->draw, .where = action_words(action)};
        if (at < MOST_CULPRITS)
            finding->culprits[at].pixels += tally->draws[action->index].pixels;
    }
}

static void word_fix(FixWords *words, const Script *script, const Fix *fix)
{
    for (int i = 0; i < arrlen(fix->changes) && i < MOST_FIX_STEPS - 1; i++)
        if (!fix->changes[i].is_implied)
            words->steps[words->step_count++] = fix->changes[i].step;
    if (fix->needs_split)
        words->steps[words->step_count++] = "split";
    words->wrong_before = fix->wrong_before;
    words->wrong_after = fix->wrong_after;
    for (Syntax syntax = SYNTAX_C; syntax < SYNTAX_COUNT; syntax++)
        words->code[syntax] = fix_code(script, fix, syntax);
}

static void add_finding(Report *report, const Inquiry *inquiry, const Result *result)
{
    const Rule *rule = rules[result->rule];
    const Script *script = &inquiry->scripts[result->script];
    Level level = result->conclusion.level;
    Finding **list = level == LEVEL_FINDING ? &report->findings
                     : level == LEVEL_HINT  ? &report->hints
                                            : &report->notes;
    Finding *finding = arraddnptr(*list, 1);
    *finding = (Finding){.kind = rule->kind,
                         .pixels = result->conclusion.pixels,
                         .pass = rule->is_about_frame ? 0 : script->number,
                         .text = result->conclusion.text,
                         .symptom = rule->symptom,
                         .lesson = rule->lesson,
                         .fix.number = result->fix};

    /* What spoils the whole frame often causes the rest. What is offscreen may end up small. */
    double share = (double)finding->pixels / script_pixels(script);
    finding->weight = rule->is_about_frame ? 2 : script->display.fills_screen ? share : share / 4;
    if (level == LEVEL_NOTE && rule->level != LEVEL_NOTE && !rule->is_about_frame &&
        !result->conclusion.is_deliberate)
        message_add(&finding->text, " That is too little to be noticed.");
    name_culprits(finding, inquiry, result);
    if (!result->fix)
        return;
    const Fix *fix = &inquiry->fixes[result->fix - 1];
    word_fix(&finding->fix, script, fix);
    if (fix->needs_split && !fix->changes) {
        finding->symptom = "i-sort-and-it-is-still-wrong";
        finding->lesson = "oit";
    } else if (change_named(fix->changes, "discard")) {
        finding->symptom = "a-sprites-clear-corners-cut-holes-in-others";
        finding->lesson = "sprites";
    }
}

static int worst_first(const void *first, const void *second)
{
    const Finding *a = first, *b = second;
    return a->weight != b->weight ? (a->weight > b->weight ? -1 : 1)
           : a->pass != b->pass   ? a->pass - b->pass
                                  : strcmp(a->kind, b->kind);
}

static const char *target_words(const Script *script)
{
    if (!(script->pass->traits & IS_OFFSCREEN))
        return "the screen";
    if (script->pass->events && script->pass->events->kind == EVENT_COPY)
        return "a copy of another target";
    if (script->display.fills_screen)
        return "an offscreen target that fills the screen";
    return is_judged(script) ? "an offscreen target"
                             : "an offscreen target, where it only prepares a texture or depths";
}

static PassWords word_pass(const Inquiry *inquiry, int index)
{
    const Script *script = &inquiry->scripts[index];
    const Pass *pass = script->pass;
    PassWords words = {.width = pass->width,
                       .height = pass->height,
                       .is_judged = is_judged(script),
                       .target = target_words(script),
                       .totals = inquiry_survey(inquiry, index)->totals};
    int last_draw = 0;
    bool encodes = false;
    FOR_EACH_ACTION (action, script) {
        words.draws += is_draw(action) && action->event->draw != last_draw;
        last_draw = action->event->draw;
        encodes |= action->event->traits & ENCODES_SRGB;
    }
    static const char *const kinds[] = {[COLOR_NONE] = "no",
                                        [COLOR_FIXED] = "",
                                        [COLOR_FLOAT] = "float",
                                        [COLOR_INTEGER] = "integer"};
    Message format = pass->color_kind != COLOR_FIXED ? message("%s colour", kinds[pass->color_kind])
                     : encodes                       ? message("sRGB colour")
                               : message("%d-bit colour", pass->color_bits[0]);
    message_add(&format, ", %s",
                pass->depth_bits == 0            ? "no depth"
                : pass->traits & HAS_FLOAT_DEPTH ? "float depth"
                                                 : "depth");
    message_add(&format, "%s%s", script->depth_is_reversed ? " (reversed)" : "",
                pass->samples > 1 ? ", multisampled" : "");
    snprintf(words.format, sizeof words.format, "%.63s", format.text);
    return words;
}

void report_add_unexplained(Report *report, Message sentence)
{
    message_add(&report->unexplained, "%s%s", report->unexplained.text[0] ? " " : "",
                sentence.text);
    report->verdict = report->verdict == VERDICT_FAULT ? VERDICT_FAULT : VERDICT_INCOMPLETE;
}

/* A handful of pixels for which no cause is known could hide nothing that can be seen. */
static void add_doubts(Report *report, const Script *script, const Survey *survey)
{
    Message in_pass =
        arrlen(report->passes) > 1 ? message(" of pass %d", script->number) : (Message){""};
    bool said = false;
    for (Doubt doubt = NO_DOUBT + 1; doubt < DOUBT_COUNT; doubt++) {
        int count = survey->doubt_counts[doubt];
        if (count == 0 || (doubt == DOUBT_UNSEEN_CHANGE && !can_be_seen(script, count)))
            continue;
        report_add_unexplained(report, message("%s pixel%s%s %s not judged, because %s.",
                                               grouped((size_t)count).text, count == 1 ? "" : "s",
                                               in_pass.text, count == 1 ? "is" : "are",
                                               doubt_words(script, doubt, survey->too_deep).text));
        said = true;
    }
    FOR_EACH_ACTION (action, script) {
        Unread unread = action->event->unread;
        if (said || unread == WAS_READ || unread == UNREAD_PREPARES ||
            !blend_writes_color(&action->blend))
            continue;
        report_add_unexplained(report,
                               message("Something is not judged, because %s.",
                                       doubt_words(script, DOUBT_UNREAD_DRAW, action->event).text));
        said = true;
    }
}

/* The pass of the worst finding, or else that with the most that is wrong or not judged. */
static int worst_pass(const Report *report, int scene)
{
    for (int i = 0; i < arrlen(report->findings); i++) {
        int pass = report->findings[i].pass;
        if (pass && report->passes[pass - 1].totals.wrong_pixels > 0)
            return pass;
    }
    int worst = scene;
    double most = -1;
    for (int i = 0; i < arrlen(report->passes); i++) {
        const Totals *totals = &report->passes[i].totals;
        double share =
            (double)(totals->wrong_pixels + totals->unjudged_pixels) / max_int(totals->pixels, 1);
        if (share > most || (share == most && i == scene)) {
            worst = i;
            most = share;
        }
    }
    return worst + 1;
}

void report_make(Report *report, const Inquiry *inquiry, int scene, int pass)
{
    const Script *scripts = inquiry->scripts;
    *report = (Report){.frame = scripts->capture->frame, .unjudged = scripts->unjudged};
    for (int i = 0; i < arrlen(scripts); i++)
        arrput(report->passes, word_pass(inquiry, i));
    for (int i = 0; i < arrlen(inquiry->results); i++)
        add_finding(report, inquiry, &inquiry->results[i]);
    Finding *lists[] = {report->findings, report->hints, report->notes};
    for (int i = 0; i < COUNT(lists); i++)
        if (lists[i])
            qsort(lists[i], arrlenu(lists[i]), sizeof(Finding), worst_first);

    report->verdict = report->findings   ? VERDICT_FAULT
                      : report->unjudged ? VERDICT_INCOMPLETE
                                         : VERDICT_CLEAN;
    for (int i = 0; i < arrlen(scripts) && !report->unjudged; i++)
        add_doubts(report, &scripts[i], inquiry_survey(inquiry, i));
    report->pass = pass ? pass : worst_pass(report, scene);
    report->totals = report->passes[report->pass - 1].totals;
    report->totals.pixels = script_pixels(&scripts[report->pass - 1]);
    if (scene != inquiry->screen)
        report->note = message("The scene is drawn offscreen, in pass %d, and then put on the "
                               "screen. The probe and the views look at that pass.",
                               scene + 1);
}

void report_free(Report *report)
{
    arrfree(report->findings);
    arrfree(report->hints);
    arrfree(report->notes);
    arrfree(report->passes);
    *report = (Report){0};
}
