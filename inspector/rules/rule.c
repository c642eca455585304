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
    enum { SMALLEST_PATCH = 16, ONE_PIXEL_IN = 5000 };
    return visible_pixels >= max_int(SMALLEST_PATCH, script_pixels(script) / ONE_PIXEL_IN);
}

void tally_add(Tally *tally, const Trace *trace, const Blame *blame)
{
    const Script *script = trace_script(trace);
    bool is_visible = blame->error >= VISIBLE_ERROR;
    if (!tally->draws)
        tally->draws = allocate(arrlenu(script->pass->events), sizeof *tally->draws);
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
    *tally = (Tally){0};
}
