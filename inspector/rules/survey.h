/* Every pixel of a pass, judged and shown to the rules. The work comes a row at a time, so that a
 * window can stay responsive. */
#pragma once

#include "inspector/rules/rule.h"

/* What the views need of a pixel. */
typedef struct {
    float depth;
    bool depth_was_written;
    uint8_t status; /* a PixelStatus */
    uint8_t error;
    uint8_t layers; /* up to 255 */
} Surveyed;

typedef struct {
    int pixels, wrong_pixels, tied_pixels, unjudged_pixels, rebuilt_pixels, changed_pixels;
    int max_error, max_layers;
    double error_sum; /* of the wrong pixels, in 255ths */
} Totals;

/* Zero it before its first use. */
typedef struct {
    Totals totals;
    Image drawn, exact; /* as shown_pixel gives them */
    Surveyed *places;
    uint8_t *doubts;

    int doubt_counts[DOUBT_COUNT];
    const Event *too_deep; /* a draw with too many layers */
    Tally tallies[RULE_COUNT];

    int rows_done;
    int watchers[RULE_COUNT], watcher_count; /* the rules that watch this pass */
    Trace trace;
} Survey;

/* Does one more row, and says whether that was the last. */
bool survey_next_row(Survey *survey, const Script *script);

/* All rows that are left. */
void survey_finish(Survey *survey, const Script *script);
void survey_free(Survey *survey);

static inline double mean_error(const Totals *totals)
{
    return totals->error_sum / max_int(totals->wrong_pixels, 1);
}

/* The tally of a rule that is measured by its remedy. */
Tally measure_remedy(const Remedy *remedy, const Script *script, const Survey *survey);
