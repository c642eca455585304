#include "inspector/explain/inquiry.h"

#include "load/allocate.h"

#include <stb_ds.h>
#include <stdlib.h>

enum { ROWS_BETWEEN_PAUSES = 16 };

bool is_judged(const Script *script)
{
    FOR_EACH_ACTION (action, script) {
        Unread unread = action->event->unread;
        if (blend_writes_color(&action->blend) &&
            (action->summary.pixels > 0 || (unread != WAS_READ && unread != UNREAD_PREPARES)))
            return true;
    }
    return script->doubts || script->capture->source == FROM_DEMO;
}

static bool is_borrowed(const Inquiry *inquiry, int script)
{
    return inquiry->as_drawn && !inquiry->scripts[script].doubts;
}

const Survey *inquiry_survey(const Inquiry *inquiry, int script)
{
    return is_borrowed(inquiry, script) ? &inquiry->as_drawn->surveys[script]
                                        : &inquiry->surveys[script];
}

const Tally *result_tally(const Inquiry *inquiry, const Result *result)
{
    return rules[result->rule]->is_measured_by_remedy
               ? &result->measured
               : &inquiry_survey(inquiry, result->script)->tallies[result->rule];
}

/* By visible pixels, then by all, and then the earlier draw. */
static bool is_worse(const Tally *tally, const Action *a, const Action *b)
{
    DrawTally of_a = tally->draws[a->index], of_b = tally->draws[b->index];
    if (of_a.visible_pixels != of_b.visible_pixels)
        return of_a.visible_pixels > of_b.visible_pixels;
    return of_a.pixels != of_b.pixels ? of_a.pixels > of_b.pixels : a->index < b->index;
}

const Action *next_worst(const Script *script, const Tally *tally, const Action *previous)
{
    const Action *worst = NULL;
    FOR_EACH_ACTION (action, script)
        if (tally->draws && tally->draws[action->index].pixels > 0 &&
            (!previous || is_worse(tally, previous, action)) &&
            (!worst || is_worse(tally, action, worst)))
            worst = action;
    return worst;
}

/* Each of these three does one piece of its stage, and says whether the next is to be begun. */

static bool survey_some(Inquiry *inquiry)
{
    const Script *script = &inquiry->scripts[inquiry->next];
    if (!is_judged(script) || is_borrowed(inquiry, inquiry->next))
        return true;
    for (int i = 0; i < ROWS_BETWEEN_PAUSES; i++)
        if (survey_next_row(&inquiry->surveys[inquiry->next], script))
            return true;
    return false;
}

static Level level_by_size(const Rule *rule, const Script *script, const Tally *tally)
{
    if (rule->explains ? wrong_pixels_can_be_seen(script, tally)
                       : can_be_seen(script, tally->visible_pixels))
        return rule->level;
    /* A guess about something that cannot be seen is not worth a note. */
    return tally->pixels > 0 && rule->explains ? LEVEL_NOTE : LEVEL_NONE;
}

static void conclude_rule(Inquiry *inquiry, int script_index, int rule_index)
{
    const Script *script = &inquiry->scripts[script_index];
    const Rule *rule = rules[rule_index];
    Result result = {.rule = rule_index, .script = script_index};
    if (rule->is_measured_by_remedy && !script->stands_in)
        result.measured =
            measure_remedy(&rule->remedy, script, inquiry_survey(inquiry, script_index));

    const Tally *tally = result_tally(inquiry, &result);
    Evidence evidence = {.script = script,
                         .tally = tally,
                         .worst = next_worst(script, tally, NULL),
                         .frame_is_stopped = inquiry->is_stopped};
    for (int i = 0; i < arrlen(inquiry->scripts) && rule->is_about_frame; i++) {
        const Totals *totals = &inquiry_survey(inquiry, i)->totals;
        evidence.frame_changes_pixels |= totals->changed_pixels > 0 || totals->unjudged_pixels > 0;
    }
    result.conclusion = (Conclusion){.level = level_by_size(rule, script, tally),
                                     .pixels = tally->pixels,
                                     .text = message("%s", rule->text ? rule->text : "")};
    if (rule->concludes)
        rule->concludes(&evidence, &result.conclusion);
    if (result.conclusion.level == LEVEL_NONE)
        tally_free(&result.measured);
    else
        arrput(inquiry->results, result);
}

static bool conclude_pass(Inquiry *inquiry)
{
    const Script *script = &inquiry->scripts[inquiry->next];
    for (int i = 0; i < RULE_COUNT; i++)
        if (rules[i]->is_about_frame ? inquiry->next == inquiry->screen
                                     : is_judged(script) && !script->unjudged)
            conclude_rule(inquiry, inquiry->next, i);
    return true;
}

/* The findings of order in one pass have one cause more often than not, so they share a fix. */
static bool shares_fix(const Result *a, const Result *b)
{
    return a == b || (a->script == b->script && a->conclusion.level == b->conclusion.level &&
                      is_about_order(rules[a->rule]) && is_about_order(rules[b->rule]));
}

static bool fix_result(Inquiry *inquiry)
{
    Result *result = &inquiry->results[inquiry->next];
    const Script *script = &inquiry->scripts[result->script];
    const Survey *survey = inquiry_survey(inquiry, result->script);
    const Rule *rule = rules[result->rule];
    if (result->fix || result->conclusion.level == LEVEL_NOTE || script->stands_in ||
        !(is_about_order(rule) || rule->remedy.mend))
        return true;

    bool of_rule[RULE_COUNT] = {0};
    for (int i = 0; i < arrlen(inquiry->results); i++)
        of_rule[inquiry->results[i].rule] |= shares_fix(result, &inquiry->results[i]);
    Fix fix = is_about_order(rule)
                  ? try_order_fix(script, survey, of_rule)
                  : try_remedy(script, survey, result->rule, result_tally(inquiry, result));
    if (!fix_exists(&fix))
        return true;
    arrput(inquiry->fixes, fix);
    for (int i = 0; i < arrlen(inquiry->results); i++)
        if (shares_fix(result, &inquiry->results[i]))
            inquiry->results[i].fix = (int)arrlen(inquiry->fixes);
    return true;
}

static bool do_piece(Inquiry *inquiry)
{
    if (inquiry->stage == SURVEYING)
        return survey_some(inquiry);
    return inquiry->stage == CONCLUDING ? conclude_pass(inquiry) : fix_result(inquiry);
}

bool inquiry_advance(Inquiry *inquiry, InquiryStage stage, bool (*should_pause)(void *context),
                     void *context)
{
    if (!inquiry->surveys)
        inquiry->surveys = allocate(arrlenu(inquiry->scripts), sizeof *inquiry->surveys);
    while (inquiry->stage < stage) {
        int pieces = inquiry->stage != FIXING ? (int)arrlen(inquiry->scripts)
                     : inquiry->tries_fixes   ? (int)arrlen(inquiry->results)
                                              : 0;
        if (inquiry->next == pieces) {
            inquiry->stage++;
            inquiry->next = 0;
            continue;
        }
        inquiry->next += do_piece(inquiry);
        if (should_pause && should_pause(context))
            return false;
    }
    return true;
}

void inquiry_free(Inquiry *inquiry)
{
    for (int i = 0; inquiry->surveys && i < arrlen(inquiry->scripts); i++)
        survey_free(&inquiry->surveys[i]);
    for (int i = 0; i < arrlen(inquiry->results); i++)
        tally_free(&inquiry->results[i].measured);
    for (int i = 0; i < arrlen(inquiry->fixes); i++)
        changes_free(&inquiry->fixes[i].changes);
    free(inquiry->surveys);
    arrfree(inquiry->results);
    arrfree(inquiry->fixes);
    *inquiry = (Inquiry){0};
}
