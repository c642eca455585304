#include "inspector/rules/rule.h"

#include "inspector/simulate/intent.h"
#include "load/allocate.h"

#include <stb_ds.h>
#include <stdlib.h>

#define POINT_TO_RULE(name) &name##_rule,
const Rule *const rules[RULE_COUNT] = {RULES(POINT_TO_RULE)};

int explain_pixel(Trace *trace, Blame *blame)
{
    int rule = 0;
    for (;; rule++) { /* `other` explains everything */
        *blame = (Blame){.error = trace->error};
        if (rules[rule]->explains && rules[rule]->explains(trace, blame))
            break;
    }
    if (rules[rule]->level == LEVEL_NOTE) {
        trace->status = PIXEL_RIGHT;
        trace->exact = judged_color(trace);
        trace->error = 0;
    }
    return rule;
}

bool can_be_seen(const Script *script, int visible_pixels)
{
    enum { SMALLEST_PATCH = 32, ONE_PIXEL_IN = 5000 };
    return visible_pixels >= max_int(SMALLEST_PATCH, script_pixels(script) / ONE_PIXEL_IN);
}

bool wrong_pixels_can_be_seen(const Script *script, const Tally *tally)
{
    return can_be_seen(
        script, min_int(tally->visible_pixels, 2 * tally->in_patches + tally->visible_pixels / 32));
}

bool is_minor_self_overlap(const Evidence *evidence)
{
    const double share_of_object = 0.08;
    const Tally *tally = evidence->tally;
    double object_pixels = 0;
    const Action *last = NULL;
    FOR_EACH_ACTION (action, evidence->script)
        if (tally->draws[action->index].pixels > 0) {
            object_pixels += last && are_one_object(last, action) ? 0 : action->summary.pixels;
            last = action;
        }
    return !can_be_seen(evidence->script, tally->visible_pixels - tally->within_objects) &&
           tally->visible_pixels < share_of_object * object_pixels;
}

/* Pixels come row by row, from left to right. */
static bool completes_patch(Tally *tally, int x, int y)
{
    enum { SIDE = 3 };
    struct Column *column = &tally->columns[x];
    column->rows = column->last_row == y - 1 ? column->rows + 1 : 1;
    column->last_row = y;
    for (int left = 0; left < SIDE; left++)
        if (x < left || column[-left].last_row != y || column[-left].rows < SIDE)
            return false;
    return true;
}

void tally_add(Tally *tally, const Trace *trace, const Blame *blame)
{
    const Script *script = trace_script(trace);
    bool is_visible = blame->error >= VISIBLE_ERROR;
    if (!tally->draws) {
        tally->draws = allocate(arrlenu(script->pass->events), sizeof *tally->draws);
        tally->columns = allocate((size_t)script->pass->width, sizeof *tally->columns);
    }
    tally->in_patches += is_visible && completes_patch(tally, trace->x, trace->y);
    tally->pixels++;
    tally->visible_pixels += is_visible;
    tally->amount = max_int(tally->amount, blame->amount);
    if (blame->culprit) {
        tally->draws[blame->culprit->index].pixels++;
        tally->draws[blame->culprit->index].visible_pixels += is_visible;
    }
    if (blame->culprit && blame->other) {
        tally->draws[blame->other->index].met += is_visible;
        tally->within_objects += is_visible && are_one_object(blame->culprit, blame->other);
    }
    if (blame->mark && !tally->marks)
        tally->marks = allocate((size_t)script_pixels(script), 1);
    if (blame->mark)
        tally->marks[trace->y * script->pass->width + trace->x] = blame->mark;
}

void tally_free(Tally *tally)
{
    free(tally->draws);
    free(tally->marks);
    free(tally->columns);
    *tally = (Tally){0};
}
