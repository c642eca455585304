/* GL's arithmetic for the depth test and for blending into 8 bits a channel. */
#pragma once

#include "inspector/capture/capture.h"

enum { BLEND_MIN = 0x8007, BLEND_MAX = 0x8008 };

/* The pixel after a fragment that passed its tests: blended or not, and through the colour mask.
 * `clamped`, which may be NULL, is set if R, G or B left 0..1. */
Pixel blend_apply(const Blend *blend, Pixel source, Pixel old, bool *clamped);

/* The four numbers that a pair of factors stands for (ES 2.0, table 4.1). */
Pixel blend_factor(const Blend *blend, GLenum rgb, GLenum alpha, Pixel source, Pixel destination);

/* Whether a fragment of this alpha leaves nothing of the RGB behind it; and whatever its alpha. */
bool blend_covers(const Blend *blend, uint8_t alpha);
bool blend_replaces(const Blend *blend);

bool blend_writes_color(const Blend *blend);

uint32_t depth_from_float(float depth);

/* Both are of 24 bits, and are compared as a buffer of `bits` holds them. */
bool depth_passes(GLenum func, uint32_t fragment, uint32_t stored, int bits);

/* The largest difference in R, G or B. */
int pixel_difference(Pixel a, Pixel b);
