/* A pass stores fragments draw by draw. This gathers them pixel by pixel, a row at a time. */
#pragma once

#include "inspector/capture/capture.h"

/* More of an Event's and a Pass's traits, which are worked out and not stored. */
enum {
    IS_BACKDROP = 1 << 20, /* it counts as behind all that follows, whatever its depth */
    IS_GLASS = 1 << 21,
    SORTED_FAR_FIRST = 1 << 22, /* what if its own fragments came in this order */
    DEPTH_IS_REVERSED = 1 << 23,
};

/* A fragment, or a clear, that reached a pixel. */
typedef struct {
    Fragment fragment;
    const Event *event;
} Hit;

/* Zero it before its first use. */
typedef struct {
    int y;
    size_t *starts; /* where each pixel's hits begin */
    Hit *hits;
    size_t room;
} Row;

/* A row with the one below and the one above it. Zero all but the pass before its first use. */
typedef struct {
    const Pass *pass;
    Row rows[3];
    bool filled;
} Rows;

void rows_go_to(Rows *rows, int y);
void rows_free(Rows *rows);

/* In draw order. `up` is -1, 0 or 1. There are none outside the picture. */
static inline const Hit *hits_at(const Rows *rows, int x, int up, int *count)
{
    const Row *row = &rows->rows[1 + up];
    bool inside = row->y >= 0 && row->y < rows->pass->height && x >= 0 && x < rows->pass->width;
    *count = inside ? (int)(row->starts[x + 1] - row->starts[x]) : 0;
    return *count ? row->hits + row->starts[x] : NULL;
}

/* Larger is farther. */
static inline int distance_of(const Pass *pass, Fragment fragment)
{
    return pass->traits & DEPTH_IS_REVERSED ? DEPTH_FAR - (int)fragment.depth : (int)fragment.depth;
}
