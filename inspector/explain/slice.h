/* One row of the picture, seen from above: the eye is at the bottom, and depth runs upwards. */
#pragma once

#include "inspector/simulate/trace.h"

enum { SLICE_WIDTH = 356, SLICE_HEIGHT = 150, MAX_SLICE_MARKS = 64 };

/* A fragment on the probed pixel's ray. */
typedef struct {
    int y; /* in the slice, from its top */
    int draw;
    double depth;
    bool rejected;
} SliceMark;

typedef struct {
    Pixel pixels[SLICE_WIDTH * SLICE_HEIGHT]; /* top row first */
    int ray_x, mark_count;
    SliceMark marks[MAX_SLICE_MARKS]; /* in draw order */
} Slice;

/* The projection, which may be NULL, spaces the depths as they are in the scene. */
void slice_make(Slice *slice, const Script *script, const mat4s *projection, int x, int y);

typedef struct {
    Rect box;
    char text[16];
    bool rejected;
} SliceLabel;

/* The marks' numbers, from 1 in draw order, placed beside the ray so that none covers another.
 * Returns how many fit. */
int slice_labels(const Slice *slice, SliceLabel labels[MAX_SLICE_MARKS]);
