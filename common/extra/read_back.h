/* Pixels from GL back into memory. The lab needs this, and of the demos only `oit` does. */
#pragma once

#include "load/image.h"
#include "rect.h"

/* Reads from the bound framebuffer; the bottom row comes first. */
void read_pixels(Rect area, Image *image);
Pixel read_pixel(int x, int y);

/* Some browsers, against fingerprinting, give noise for what is read. This rebinds the framebuffer.
 */
bool pixels_can_be_read(Message *error);
