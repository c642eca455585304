/* Every pixel of a frame, judged against the exact picture: each pixel's fragments blended far to
 * near with no depth test. The work comes a row at a time, so that a window can stay responsive. */
#pragma once

#include "inspector/explain/pixel.h"

typedef struct {
    uint32_t depth : 24;
    uint32_t depth_written : 1;
    uint32_t standing : 2;
    uint32_t fight : 2;
    uint8_t error;
    uint8_t layers; /* up to 255 */
} Surveyed;

/* How many pixels, and the draw that has most of them. */
typedef struct {
    int pixels;
    const Event *event;
    int lead;
} Tally;

/* Zero it before its first use. Its events are the subject's, and last no longer. */
typedef struct {
    Image exact;
    Surveyed *places;
    int rows_done;

    int pixels, wrong_pixels, tied_pixels, unexplained_pixels, max_error, max_layers;
    double error_sum; /* of the wrong pixels, in 255ths */
    Tally causes[CAUSE_COUNT], fights;
    int translucent_pixels, lowered_pixels, uncleared_pixels, changed_pixels;
    int unexplained_at_stencil;
    Judge judge;
} Survey;

/* Does one more row, and says whether that was the last. */
bool survey_next_row(Survey *survey, const Subject *subject);
void survey_free(Survey *survey);

static inline double survey_mean_error(const Survey *survey)
{
    return survey->error_sum / max_int(survey->wrong_pixels, 1);
}
