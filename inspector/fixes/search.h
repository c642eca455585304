/* The search for the smallest change of order and depth state that leaves the least error. */
#pragma once

#include "inspector/fixes/change.h"
#include "inspector/rules/survey.h"

/* It changes the draws that the marked rules blame, and tries each set of changes on a sample of
 * the pixels. Returns an stb_ds array, which is empty if nothing helps there. */
Change *search_changes(const Script *script, const Survey *survey, const bool of_rule[RULE_COUNT]);
