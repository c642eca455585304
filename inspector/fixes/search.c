#include "inspector/fixes/search.h"

#include "inspector/fixes/library.h"
#include "inspector/fixes/objects.h"
#include "load/allocate.h"

#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

/* Of the error at the start: a further step must remove this much to be worth typing. */
#define WORTH_A_STEP 0.03

/* The steps, in the order in which they are applied and preferred. Each may have several options.
 */
enum { DEPTH_TEST, DEPTH_WRITE_ON, REORDER, TWO_PASS, DEPTH_WRITE_OFF, DISCARD, STEP_COUNT };

typedef struct {
    const Script *script;
    Sample sample;
    bool *concerned;             /* by the actions' indices */
    Change *options[STEP_COUNT]; /* stb_ds arrays */
} Search;

/* Whom it concerns */

static void concern_blamed(Search *search, const Survey *survey, const bool of_rule[RULE_COUNT],
                           int *weights)
{
    for (int rule = 0; rule < RULE_COUNT; rule++) {
        const DrawTally *draws = survey->tallies[rule].draws;
        for (int i = 0; of_rule[rule] && draws && i < arrlen(search->script->pass->events); i++) {
            weights[i] += draws[i].visible_pixels + draws[i].met;
            search->concerned[i] = weights[i] > 0;
        }
    }
}

/* A library's setting belongs to a material, and so changes every mesh that has it. */
static void choose_same_materials(const Script *script, bool *chosen)
{
    size_t events = arrlenu(script->pass->events);
    long *materials = allocate(events, sizeof *materials); /* by the actions' indices */
    FOR_EACH_ACTION (action, script)
        materials[action->index] = material_of(script, action);
    for (size_t i = 0; i < events; i++) {
        long material = materials[i];
        if (!chosen[i] || !material)
            continue;
        for (size_t twin = 0; twin < events; twin++)
            if (materials[twin] == material) {
                chosen[twin] = true;
                materials[twin] = 0; /* so that each material is looked for once */
            }
    }
    free(materials);
}

/* The steps */

static bool is_sortable(const Action *action)
{
    return action->summary.pixels > 0 && action->placement == PLACED_BY_DEPTH;
}

static bool lacks_test(const Action *action, int amount)
{
    (void)amount;
    return !action->depth.test;
}

static void test_depth(Script *script, Action *action, int amount)
{
    (void)amount;
    script->has_depth = action->depth.test = true;
}

static bool is_solid_without_depth(const Action *action, int amount)
{
    (void)amount;
    return !action->is_glass && !action->depth.write;
}

static bool is_glass_with_depth(const Action *action, int amount)
{
    (void)amount;
    return action->is_glass && !action->is_cut_out && action->depth.write;
}

static void set_depth_mask(Script *script, Action *action, int on)
{
    (void)script;
    action->depth.write = on;
}

static bool shows_both_sides(const Action *action, int amount)
{
    (void)amount;
    return action->is_glass && action->faces == BOTH_FACES && action->summary.has_both_faces &&
           action->summary.layered > 0;
}

static bool has_clear_parts(const Action *action, int percent)
{
    float cutoff = (float)percent / 100;
    return action->is_glass && action->summary.least_alpha < cutoff &&
           action->summary.most_alpha > 1.5f * cutoff;
}

static void discard(Script *script, Action *action, int percent)
{
    (void)script;
    action->cutoff = (float)percent / 100;
    action->depth.write = true;
    action->is_cut_out = action->depth.test && action->cutoff > 2 * CLEAR_ALPHA &&
                         action->summary.opaque >= 0.4f * (1 - action->summary.clear);
}

static void offer(Search *search, int step, Change change,
                  bool (*suits)(const Action *action, int amount))
{
    const Script *script = search->script;
    bool *chosen = allocate(arrlenu(script->pass->events), sizeof *chosen);
    FOR_EACH_ACTION (action, script)
        chosen[action->index] =
            search->concerned[action->index] && is_sortable(action) && suits(action, change.amount);
    choose_same_materials(script, chosen);
    FOR_EACH_ACTION (action, script)
        if (chosen[action->index] && action->summary.pixels > 0 &&
            action->faces != ONLY_FRONT_FACES)
            arrput(change.events, action->index);
    free(chosen);
    if (change.events)
        arrput(search->options[step], change);
}

static void offer_order(Search *search, const bool *chosen, int most_objects)
{
    int *events = best_order(search->script, &search->sample, chosen);
    const Change *earlier = search->options[REORDER];
    bool is_new = events && (!earlier || arrlen(earlier->events) != arrlen(events));
    if (is_new && count_objects(search->script, events) <= most_objects)
        arrput(search->options[REORDER],
               ((Change){.step = "reorder", .events = events, .apply = change_order}));
    else
        arrfree(events);
}

/* A library draws all that does not blend first, whatever order it is given. */
static bool can_be_moved(const Action *action, Library library)
{
    return action->is_glass && is_sortable(action) &&
           (action->blend.enabled || !sorts_by_itself(library));
}

/* A few objects can be named, and all of them can be sorted. A library sorts already. */
static void offer_orders(Search *search, const int *weights)
{
    const Script *script = search->script;
    bool *chosen = allocate(arrlenu(script->pass->events), sizeof *chosen);
    Library library = library_of(script);
    for (int i = 0; i < MOST_OBJECTS_LISTED && library != LIBRARY_BABYLON; i++) {
        const Action *worst = NULL;
        FOR_EACH_ACTION (action, script)
            if (can_be_moved(action, library) &&
                weights[action->index] > (worst ? weights[worst->index] : 0) &&
                !chosen[action->index])
                worst = action;
        if (worst)
            chosen[worst->index] = true;
    }
    offer_order(search, chosen, MOST_OBJECTS_LISTED);

    FOR_EACH_ACTION (action, script)
        chosen[action->index] = can_be_moved(action, library);
    offer_order(search, chosen, sorts_by_itself(library) ? MOST_OBJECTS_LISTED : INT32_MAX);
    free(chosen);
}

static void offer_steps(Search *search, const int *weights)
{
    offer_orders(search, weights);

    /* Where nothing tests depth yet, one call switches it on for all. */
    bool any_test = any_draw_tests_depth(search->script);
    FOR_EACH_ACTION (action, search->script)
        search->concerned[action->index] |= !any_test;

    offer(search, DEPTH_TEST,
          (Change){.step = "depth-test", .apply = change_each, .mend = test_depth}, lacks_test);
    offer(
        search, DEPTH_WRITE_ON,
        (Change){
            .step = "depth-write-on", .apply = change_each, .mend = set_depth_mask, .amount = true},
        is_solid_without_depth);
    offer(search, TWO_PASS, (Change){.step = "two-pass", .apply = change_to_two_passes},
          shows_both_sides);
    offer(search, DEPTH_WRITE_OFF,
          (Change){.step = "depth-write-off",
                   .apply = change_each,
                   .mend = set_depth_mask,
                   .amount = false},
          is_glass_with_depth);
    static const int cutoffs[] = {2, 10, 50};
    for (int i = 0; i < COUNT(cutoffs); i++)
        offer(search, DISCARD,
              (Change){
                  .step = "discard", .apply = change_each, .mend = discard, .amount = cutoffs[i]},
              has_clear_parts);
}

/* Trying them */

/* For each step, the option that is taken, from 1; or 0. */
typedef struct {
    int taken[STEP_COUNT];
} Combination;

/* Counts through all combinations, as an odometer does. Returns false after the last. */
static bool next_combination(const Search *search, Combination *tried)
{
    for (int step = 0; step < STEP_COUNT; step++) {
        if (tried->taken[step] < arrlen(search->options[step])) {
            tried->taken[step]++;
            return true;
        }
        tried->taken[step] = 0;
    }
    return false;
}

static int size_of(Combination tried)
{
    int size = 0;
    for (int step = 0; step < STEP_COUNT; step++)
        size += tried.taken[step] > 0;
    return size;
}

static double error_of(const Search *search, Combination tried)
{
    Script changed = script_copy(search->script);
    for (int step = 0; step < STEP_COUNT; step++)
        if (tried.taken[step]) {
            const Change *change = &search->options[step][tried.taken[step] - 1];
            change->apply(change, &changed);
        }
    double error = sample_error(&search->sample, &changed);
    script_free(&changed);
    return error;
}

/* Small sets come first, so that the search can stop as soon as one is good enough. */
static Combination best_combination(const Search *search)
{
    Combination best = {0};
    double least = error_of(search, best), margin = WORTH_A_STEP * least;
    for (int size = 1; size <= STEP_COUNT && least > margin; size++)
        for (Combination tried = {0}; next_combination(search, &tried) && least > 0;) {
            if (size_of(tried) != size || (tried.taken[DISCARD] && tried.taken[DEPTH_WRITE_OFF]))
                continue;
            double error = error_of(search, tried);
            if (error < least - (size > size_of(best) ? margin : 0)) {
                best = tried;
                least = error;
            }
        }
    return best;
}

Change *search_changes(const Script *script, const Survey *survey, const bool of_rule[RULE_COUNT])
{
    size_t events = arrlenu(script->pass->events);
    Search search = {
        .script = script, .sample = sample_of(survey), .concerned = allocate(events, sizeof(bool))};
    int *weights = allocate(events, sizeof *weights);
    concern_blamed(&search, survey, of_rule, weights);
    offer_steps(&search, weights);

    Combination best = best_combination(&search);
    Change *changes = NULL;
    for (int step = 0; step < STEP_COUNT; step++) {
        if (best.taken[step] > 0 && search.options[step]) {
            arrput(changes, search.options[step][best.taken[step] - 1]);
            arrdel(search.options[step], best.taken[step] - 1);
        }
        changes_free(&search.options[step]);
    }
    free(search.concerned);
    free(weights);
    return changes;
}
