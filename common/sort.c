#include "sort.h"

#include "load/allocate.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static int farther_first(const void *first, const void *second)
{
    const SortItem *a = first, *b = second;
    if (a->depth != b->depth)
        return a->depth > b->depth ? -1 : 1;
    return (a->index > b->index) - (a->index < b->index); /* qsort itself is not stable */
}

void sort_by_comparing(SortItem *items, int count)
{
    qsort(items, (size_t)count, sizeof *items, farther_first);
}

enum { DIGIT_BITS = 11, DIGITS = 3, BUCKETS = 1 << DIGIT_BITS };

/* A float's bits, read as an integer, rise with its magnitude. Flipping those of positive depths
 * gives an integer that rises from the farthest depth to the nearest, through 0 and beyond. */
static uint32_t digit_of(float depth, int digit)
{
    uint32_t bits;
    depth += 0.0f; /* -0 becomes +0: they are equal, so they must tie */
    memcpy(&bits, &depth, sizeof bits);
    uint32_t key = bits >> 31 ? bits : bits ^ 0x7FFFFFFFU;
    return key >> (digit * DIGIT_BITS) & (BUCKETS - 1);
}

void sort_by_radix(SortItem *items, int count)
{
    static int next[DIGITS][BUCKETS];
    memset(next, 0, sizeof next);
    for (int i = 0; i < count; i++)
        for (int digit = 0; digit < DIGITS; digit++)
            next[digit][digit_of(items[i].depth, digit)]++;

    /* Deal the items into buckets by each digit in turn, the least significant first. */
    SortItem *spare = reallocate(NULL, (size_t)count, sizeof *items), *from = items, *to = spare;
    for (int digit = 0; digit < DIGITS; digit++) {
        for (int bucket = 0, start = 0; bucket < BUCKETS; bucket++) {
            int size = next[digit][bucket];
            next[digit][bucket] = start;
            start += size;
        }
        for (int i = 0; i < count; i++)
            to[next[digit][digit_of(from[i].depth, digit)]++] = from[i];
        SortItem *dealt = to;
        to = from;
        from = dealt;
    }
    memcpy(items, spare, (size_t)count * sizeof *items); /* an odd number of passes ends there */
    free(spare);
}
