/* Rectangles of pixels. */
#pragma once

#include "load/image.h"

typedef struct {
    int x, y, width, height;
} Rect;

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

bool rect_contains(Rect rect, int x, int y);
Rect rect_intersection(Rect a, Rect b);

enum { MAX_OVERDRAW = 255 };

/* For a picture whose red channel counts fragments: boxes[n] is set to the smallest rectangle that
 * holds every pixel with more than n. Returns the highest count. */
int overdraw_boxes(const Image *counts, Rect area, Rect boxes[MAX_OVERDRAW]);
