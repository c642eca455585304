/* Where a picture's layers are. */
#pragma once

#include "load/image.h"
#include "rect.h"

enum { MAX_OVERDRAW = 255 };

/* For a picture whose red channel counts fragments: boxes[n] is set to the smallest rectangle that
 * holds every pixel with more than n. Returns the highest count. */
int overdraw_boxes(const Image *counts, Rect area, Rect boxes[MAX_OVERDRAW]);
