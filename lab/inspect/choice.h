/* Which of the frames that were captured is the one to report. */
#pragma once

#include "inspector/explain/recording.h"

enum { MOST_CANVASES = 64 };

/* How much a frame has to say, from least to most. */
typedef enum {
    RANK_MAY_BE_LOADING, /* its findings are those of a frame that is not ready yet */
    RANK_CLEAN,
    RANK_INCOMPLETE,
    RANK_HINT,
    RANK_FAULT,
} Rank;

typedef struct {
    Recording *recording; /* NULL until there is one */
    Rank rank;
    int draws;
    size_t picture_hash; /* of the latest frame, which need not be this one */
} Candidate;

/* Zero it before its first use. */
typedef struct {
    Candidate of_canvas[MOST_CANVASES];
    bool has_changed; /* some canvas looks different, since this was last cleared */
} FrameChoice;

/* Judges the frame, and keeps or frees it. Canvases count from 1. */
void choice_offer(FrameChoice *choice, int canvas, Recording *recording);

/* The canvas with the frame to report, or 0 if there is none yet. */
int choice_canvas(const FrameChoice *choice);

/* Hands that frame over, and frees the others. */
Recording *choice_take(FrameChoice *choice);
