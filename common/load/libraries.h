#pragma once

#include <stdint.h>

/* stb's resampling, with each of the four channels on its own. */
void resize_rgba(const uint8_t *from, int width, int height, uint8_t *to, int new_width,
                 int new_height);
