/* From a pass's colours to what the user sees of them. */
#pragma once

#include "inspector/simulate/script.h"

/* Works out from their pixels whether an offscreen pass is copied to the screen, and how. A capture
 * has no shaders to run again, so a post-process is taken as one curve for each channel. */
void find_display(Script *script, const Script *screen);

/* A colour of the pass as bytes that can be looked at, before any post-process. */
Pixel shown_pixel(const Script *script, vec4s color);

/* The largest difference in R, G or B between two such. */
static inline int shown_difference(const Script *script, vec4s a, vec4s b)
{
    if (a.x == b.x && a.y == b.y && a.z == b.z)
        return 0;
    return pixel_difference(shown_pixel(script, a), shown_pixel(script, b));
}

/* One of those after the post-process. */
Pixel processed_pixel(const Script *script, Pixel shown);

/* As a browser shows it at this place. Alpha is left as it is. */
Pixel pixel_over_page(const Script *script, Pixel shown, int x, int y);
