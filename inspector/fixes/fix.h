/* A fix that has been tried on every pixel of its pass. */
#pragma once

#include "inspector/fixes/change.h"
#include "inspector/rules/survey.h"

/* Zero is no fix. */
typedef struct {
    Change *changes;      /* an stb_ds array; empty if no setting helps */
    const Remedy *remedy; /* that of the first change, or NULL */
    bool needs_split;     /* what is left can be seen, and no setting helps that */
    bool overlaps_itself; /* that is so within one object, and not between several */
    int wrong_before, wrong_after;
} Fix;

/* One fix for all the marked rules, which have no remedies of their own. */
Fix try_order_fix(const Script *script, const Survey *survey, const bool of_rule[RULE_COUNT]);

/* The rule's own remedy, and whatever change of order that then calls for. */
Fix try_remedy(const Script *script, const Survey *survey, int rule, const Tally *tally);

static inline bool fix_exists(const Fix *fix)
{
    return fix->changes || fix->needs_split;
}

/* Whether the rule leaves its fix to try_order_fix. */
bool is_about_order(const Rule *rule);
