/* Far-to-near order. Both sorts are stable: equal depths keep their order, so nothing flickers. */
#pragma once

typedef struct {
    float depth; /* larger is farther */
    int index;   /* which thing this is; rising before the sort */
} SortItem;

/* The C library's comparison sort: n log n steps. */
void sort_by_comparing(SortItem *items, int count);

/* A radix sort: three passes over the items, however many there are. */
void sort_by_radix(SortItem *items, int count);
