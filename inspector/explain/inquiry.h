/* The work behind a report: every pass surveyed, the rules' conclusions, and their fixes tried. It
 * comes a little at a time, so that a window can stay responsive. */
#pragma once

#include "inspector/fixes/fix.h"

/* What one rule made of one pass. */
typedef struct {
    int rule, script; /* indices */
    Conclusion conclusion;
    Tally measured; /* its own, if it is measured by its remedy */
    int fix;        /* in the inquiry's list, from 1; or 0 */
} Result;

typedef enum { SURVEYING, CONCLUDING, FIXING, INQUIRY_DONE } InquiryStage;

/* Set the first five fields and zero the rest before its first use. */
typedef struct Inquiry {
    const Script *scripts;          /* an stb_ds array; not owned */
    int screen;                     /* the index of the one that the user saw */
    const struct Inquiry *as_drawn; /* if some are changed: it has surveyed those that are not */
    bool is_stopped;                /* the frame was stopped before its end */
    bool tries_fixes;

    InquiryStage stage;
    int next;        /* the script or the result that the stage is at */
    Survey *surveys; /* beside the scripts */
    Result *results; /* stb_ds arrays */
    Fix *fixes;
} Inquiry;

/* Works until it reaches the stage, or until `should_pause`, which may be NULL, says so. Returns
 * whether it has reached it. */
bool inquiry_advance(Inquiry *inquiry, InquiryStage stage, bool (*should_pause)(void *context),
                     void *context);
void inquiry_free(Inquiry *inquiry);

/* Whether the pass has anything that could be at fault. */
bool is_judged(const Script *script);

/* It has no rows done unless the pass is judged. */
const Survey *inquiry_survey(const Inquiry *inquiry, int script);
const Tally *result_tally(const Inquiry *inquiry, const Result *result);

/* The culprit of the most pixels after `previous`, which may be NULL; or NULL. */
const Action *next_worst(const Script *script, const Tally *tally, const Action *previous);
