/* Rectangles of pixels. */
#pragma once

#include <stdbool.h>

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

/* The smallest that holds both. One with no width counts for nothing. */
Rect rect_union(Rect a, Rect b);
