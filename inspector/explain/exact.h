/* The exact picture: every pixel's fragments blended far to near with no depth test, and how the
 * frame differs from it. The work comes in short stages, so that a window can stay responsive. */
#pragma once

#include "inspector/capture/layers.h"

/* A channel may be off by this many 255ths before its pixel is wrong. */
enum { WRONG_BEYOND = 2 };

/* In `errors`, a pixel whose order hangs on a depth tie. */
enum { ERROR_TIED = -1 };

/* Zero it before its first use. */
typedef struct {
    Image picture;
    int16_t *errors; /* each pixel's largest difference in R, G or B */
    int pixels, wrong_pixels, tied_pixels, max_error, max_layers;
    double mean_error; /* of the wrong pixels; errors are in 255ths */
    int cause_pixels[CAUSE_COUNT];
    bool mask_left_off;
} Exact;

typedef struct ExactJob ExactJob;

typedef enum { EXACT_WORKING, EXACT_DONE, EXACT_FAILED } ExactProgress;

/* `plain` draws the same geometry with no tricks, or is NULL if the scene itself does. Both must
 * draw the same until the job ends. */
ExactJob *exact_begin(const Drawing *drawing, const Drawing *plain);

/* Does about one frame's worth of work. When done, it replaces the result. */
ExactProgress exact_advance(ExactJob *job, Exact *result, Message *error);

void exact_end(ExactJob *job);

/* The three above in one call. */
bool exact_compute(const Drawing *drawing, const Drawing *plain, Exact *result, Message *error);

void exact_free(Exact *exact);

int pixel_difference(Pixel a, Pixel b);
