#include "inspector/fixes/fix.h"

#include "inspector/fixes/implied.h"
#include "inspector/fixes/sample.h"
#include "inspector/fixes/search.h"

#include <stb_ds.h>

/* A fix is recommended only if it removes at least this share of the wrong pixels, and of their
 * error. */
#define LEAST_GAIN 0.25

typedef struct {
    Script script;
    Survey survey;
} Trial;

static void run_trial(Trial *trial, const Script *script, const Survey *survey,
                      const Change *changes)
{
    trial->script = script_copy(script);
    trial->script.doubts = survey->doubts;
    trial->survey = (Survey){0};
    changes_apply(changes, &trial->script);
    survey_finish(&trial->survey, &trial->script);
}

static void trial_free(Trial *trial)
{
    script_free(&trial->script);
    survey_free(&trial->survey);
}

bool is_about_order(const Rule *rule)
{
    return rule->explains && !rule->remedy.mend && rule->level == LEVEL_FINDING;
}

static int visible_order_errors(const Survey *survey)
{
    int visible = 0;
    for (int i = 0; i < RULE_COUNT; i++)
        visible += is_about_order(rules[i]) ? survey->tallies[i].visible_pixels : 0;
    return visible;
}

static bool mostly_overlaps_itself(const Survey *survey)
{
    int within_objects = 0;
    for (int i = 0; i < RULE_COUNT; i++)
        within_objects += is_about_order(rules[i]) ? survey->tallies[i].within_objects : 0;
    return 2 * within_objects > visible_order_errors(survey);
}

Fix try_order_fix(const Script *script, const Survey *survey, const bool of_rule[RULE_COUNT])
{
    Fix fix = {.changes = search_changes(script, survey, of_rule)};
    int visible = 0;
    for (int i = 0; i < RULE_COUNT; i++) {
        fix.wrong_before += of_rule[i] ? survey->tallies[i].pixels : 0;
        visible += of_rule[i] ? survey->tallies[i].visible_pixels : 0;
    }
    fix.wrong_after = fix.wrong_before;
    fix.needs_split = true;

    if (fix.changes) {
        Trial trial;
        run_trial(&trial, script, survey, fix.changes);
        int mended = survey->totals.wrong_pixels - trial.survey.totals.wrong_pixels;
        double own_share = (double)fix.wrong_before / max_int(survey->totals.wrong_pixels, 1);
        bool looks_better = picture_error(survey, &trial.survey.drawn) <=
                            (1 - LEAST_GAIN * own_share) * picture_error(survey, &survey->drawn);
        if (mended >= LEAST_GAIN * fix.wrong_before && looks_better) {
            fix.wrong_after = max_int(0, fix.wrong_before - mended);
            fix.needs_split = can_be_seen(script, visible - visible_order_errors(survey) +
                                                      visible_order_errors(&trial.survey));
            fix.overlaps_itself = fix.needs_split && mostly_overlaps_itself(&trial.survey);
        } else {
            changes_free(&fix.changes);
        }
        trial_free(&trial);
    }
    if (!fix.changes)
        fix.overlaps_itself = mostly_overlaps_itself(survey);
    return fix;
}

static Change change_of_remedy(const Script *script, const Remedy *remedy, const Tally *tally)
{
    Change change = {
        .step = remedy->step, .apply = change_each, .mend = remedy->mend, .amount = tally->amount};
    FOR_EACH_ACTION (action, script) {
        bool is_blamed = tally->draws && tally->draws[action->index].pixels > 0;
        bool is_empty = is_draw(action) && action->summary.pixels == 0;
        if (remedy->concerns ? !is_empty && remedy->concerns(script, action) : is_blamed)
            arrput(change.events, action->index);
    }
    return change;
}

static int pixels_left(const Trial *trial, const Rule *rule, const Tally *tally)
{
    Evidence evidence = {.script = &trial->script, .tally = tally};
    Conclusion conclusion = {.level = LEVEL_NONE, .pixels = tally->pixels};
    if (rule->notices && rule->concludes)
        rule->concludes(&evidence, &conclusion);
    return conclusion.pixels;
}

Fix try_remedy(const Script *script, const Survey *survey, int rule, const Tally *tally)
{
    const Remedy *remedy = &rules[rule]->remedy;
    Fix fix = {.remedy = remedy, .wrong_before = tally->pixels};
    arrput(fix.changes, change_of_remedy(script, remedy, tally));
    add_implied_changes(script, &fix.changes);
    Trial trial;
    run_trial(&trial, script, survey, fix.changes);
    int left = pixels_left(&trial, rules[rule], &trial.survey.tallies[rule]);

    /* A draw that has become transparent, for example, may now be in the wrong place. */
    int wrong_elsewhere = survey->totals.wrong_pixels - (rules[rule]->explains ? tally->pixels : 0);
    int newly_wrong =
        trial.survey.totals.wrong_pixels - (rules[rule]->explains ? left : 0) - wrong_elsewhere;
    if (can_be_seen(script, visible_order_errors(&trial.survey) - visible_order_errors(survey))) {
        bool of_rule[RULE_COUNT];
        for (int i = 0; i < RULE_COUNT; i++)
            of_rule[i] = is_about_order(rules[i]);
        Fix order = try_order_fix(&trial.script, &trial.survey, of_rule);
        for (int i = 0; i < arrlen(order.changes); i++)
            arrput(fix.changes, order.changes[i]);
        arrfree(order.changes);
        fix.needs_split = order.needs_split;
        fix.overlaps_itself = order.overlaps_itself;
        newly_wrong -= order.wrong_before - order.wrong_after;
    }
    fix.wrong_after = left + max_int(newly_wrong, 0);
    trial_free(&trial);

    /* Blending for the first time changes every pixel for the better, even one that is still out of
     * order. */
    bool helps = fix.wrong_after <=
                 (rules[rule]->is_measured_by_remedy ? 1 : 1 - LEAST_GAIN) * fix.wrong_before;
    if (!helps || !fix.changes->events) {
        changes_free(&fix.changes);
        return (Fix){0};
    }
    return fix;
}
