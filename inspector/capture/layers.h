/* Reading a scene's fragments out of GL, one layer at a time. Only those count that survive culling
 * and `discard` and come after the last clear of the colour. */
#pragma once

#include "inspector/capture/fragments.h"
#include "inspector/capture/replay.h"
#include "overdraw.h"

/* What a scene starts from, and how it leaves the depth mask. */
typedef struct {
    Styles styles;
    Pixel clear_color;
    uint32_t clear_depth;
    bool depth_clear_blocked; /* a glClear ran with the depth mask off */
    bool mask_left_off;       /* the next frame's would */
} Survey;

/* Each pixel's number of fragments, up to 255, in the red channel. */
bool capture_counts(const Drawing *drawing, const Target *target, Image *counts, Survey *survey,
                    Message *error);

/* Each pixel's fragment number `layer` in draw order: its colour (TWIN_SOURCE), or its depth and
 * style (TWIN_DEPTH). The target needs a stencil buffer. */
void capture_layer(const Drawing *drawing, const Target *target, Rect box, int layer,
                   TwinOutput output, Styles *styles, Image *result);

/* What the frame leaves in the depth buffer, which ES 2.0 cannot read; alpha 0 where it is clear.
 */
bool capture_depth_buffer(const Drawing *drawing, const Target *target, Image *depths,
                          Message *error);
