/* One pixel's fragments: what went wrong in the order they came, the order they should have come
 * in, and blending them in that order. */
#pragma once

#include "inspector/capture/replay.h"

/* The stencil buffer picks fragments by number, and 255 has to mean "more". */
enum { MAX_LAYERS = 254 };

/* How a draw treats its fragments. A frame has few, so a fragment carries only a number. */
typedef struct {
    Blend blend;
    Depth depth;
} Style;

typedef struct {
    Style list[MAX_TAG + 1]; /* from 1; 0 is "no fragment" */
    int count;
    bool overflowed;
} Styles;

uint8_t style_number(Styles *styles, const GlState *state);

typedef struct {
    Pixel source;
    unsigned depth : 24;
    unsigned style : 5;
    unsigned steepness : 3;
} Fragment;

/* Why a pixel may differ from the exact picture, then what else a report can find. */
typedef enum {
    CAUSE_HIDDEN_BY_GLASS,
    CAUSE_OVER_SOLID,
    CAUSE_OUT_OF_ORDER,
    CAUSE_MASK_LEFT_OFF,
    CAUSE_OTHER,
    CAUSE_LEAKS_PAGE,
    CAUSE_COUNT,
} Cause;

/* Plays the fragments, in draw order, through their depth tests. Of several faults it names the
 * first in the list above. */
Cause fragments_diagnose(const Fragment *fragments, int count, const Styles *styles,
                         uint32_t clear_depth);

/* Sorts far to near, ties in draw order, and drops what an unblended fragment replaces. Returns how
 * many are left. `tied` is set if the order of any that can be seen hangs on a tie. */
int fragments_sort(Fragment *fragments, int count, const Styles *styles, bool *tied);

/* Blends a picture of fragments, at most one a pixel, onto the box of the target. GL does the
 * arithmetic, so it rounds exactly as it does in the frame. */
void fragments_blend(const Target *target, Rect box, const Pixel *sources,
                     const uint8_t *style_numbers, const Styles *styles);
