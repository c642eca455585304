/* What a draw's fragments come to, all in all. The shares are estimated from a few thousand. */
#pragma once

#include "inspector/capture/capture.h"

/* Alpha at or under this hides nothing that can be seen. */
#define CLEAR_ALPHA 0.02f

typedef struct {
    int pixels; /* that it reaches */
    bool has_too_many_layers;
    bool has_both_faces, mostly_back;
    double mean_depth;
    vec4s mean_color; /* each fragment counts by its alpha */
    float least_alpha, most_alpha;
    float brightness_per_alpha; /* of the sums, which filtering does not change */

    /* Shares of its fragments */
    float see_through;         /* that leave something of what is behind them */
    float clear, opaque;       /* by their alpha alone */
    float brighter_than_alpha; /* of those between: R, G or B is over alpha */

    /* Shares of its pixels */
    float flat;          /* whose neighbours have the same depth */
    float layered;       /* that have several of its fragments */
    float nearest_first; /* of the layered ones: the smallest depth comes first */
} Summary;

Summary summarise(const Event *event);

/* "blue": a word for its mean colour. */
const char *summary_color_name(const Summary *summary);
