/* One pixel: what GL made of its fragments, and what it should have. */
#pragma once

#include "inspector/explain/rows.h"

/* A channel may be off by this many 255ths before its pixel is wrong. */
enum { WRONG_BEYOND = 2 };

/* The pixel and its depth as the hits come, in draw order. */
typedef struct {
    Pixel color;
    uint32_t depth;
    const Hit *depth_writer; /* NULL while depth is as cleared */
    bool color_is_new;       /* nothing is left of what was there before the frame */
    bool depth_is_stale;     /* it has outlived a clear, because the mask was off */
} Playback;

Playback playback_start(const Pass *pass, int x, int y);

/* Says whether the hit passed the depth test. */
bool playback_apply(Playback *playback, const Pass *pass, const Hit *hit);

/* Why a pixel may differ from the exact picture. Of several, the first here is named. */
typedef enum {
    CAUSE_MASK_LEFT_OFF,
    CAUSE_HIDDEN_BY_GLASS,
    CAUSE_OVER_SOLID,
    CAUSE_OUT_OF_ORDER,
    CAUSE_OTHER,
    CAUSE_COUNT,
} Cause;

typedef enum { PIXEL_RIGHT, PIXEL_TIED, PIXEL_WRONG, PIXEL_UNEXPLAINED } Standing;

/* Which of two differently coloured fragments at one depth the test let win. */
typedef enum { NO_FIGHT, EARLIER_WON, LATER_WON } Fight;

typedef struct {
    Playback drawn;
    Pixel exact;
    Standing standing;
    int error; /* from the exact colour, in 255ths */
    Cause cause;
    const Event *culprit, *fighter;
    Fight fight;
    int layers;
    bool alpha_lowered; /* by blending, from opaque */
    bool changed;       /* by any draw */
} Judgement;

/* What is judged. */
typedef struct {
    const Pass *pass;
    const Image *own;     /* the program's pixels; may be NULL */
    const Image *rebuilt; /* what must match those, where that is not this pass as it stands */
    bool stands_in; /* the program drew the same geometry some other way, so `own` is judged */
    const char *unjudged; /* why the exact picture does not apply, or NULL */
} Subject;

/* Zero it before its first use. */
typedef struct {
    Rows rows;
    struct Ranked *ranked; /* room to sort in */
    int room;
} Judge;

/* Of the row that judge->rows is at. */
Judgement judge_pixel(Judge *judge, const Subject *subject, int x);
void judge_free(Judge *judge);

/* The pass's fragments blended again in draw order. */
void pass_rebuild(const Pass *pass, Image *picture);
