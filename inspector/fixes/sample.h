/* A few rows of a pass, on which a change can be tried quickly. */
#pragma once

#include "inspector/rules/survey.h"

enum { ROWS_WITH_ERRORS = 24, OTHER_ROWS = 12 };

typedef struct {
    const Survey *survey; /* of the pass before the change */
    int rows[ROWS_WITH_ERRORS + OTHER_ROWS], count;
} Sample;

/* Most rows are taken where the wrong pixels are. The others would show new ones. */
Sample sample_of(const Survey *survey);

/* The sum of the errors that the changed script leaves there, against the survey's exact picture.
 */
double sample_error(const Sample *sample, const Script *changed);

/* The same sum over the whole of a picture. */
double picture_error(const Survey *survey, const Image *drawn);
