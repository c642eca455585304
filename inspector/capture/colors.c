#include "inspector/capture/colors.h"

#include "load/allocate.h"

#include <stdlib.h>
#include <string.h>

#define LARGEST_HALF 65504.0f

uint16_t half_from_float(float value)
{
    float size = fabsf(value) < LARGEST_HALF ? fabsf(value) : LARGEST_HALF;
    size /= HALF_BIAS_DIFFERENCE;
    uint32_t bits;
    memcpy(&bits, &size, sizeof bits);
    uint32_t rounded = (bits + (1U << (HALF_DROPPED_BITS - 1))) >> HALF_DROPPED_BITS;
    return (uint16_t)(rounded | (value < 0 ? HALF_SIGN : 0));
}

vec4s picture_stretched_at(const Picture *picture, int x, int y, int width, int height)
{
    return picture_at(picture, (2 * x + 1) * picture->width / (2 * width),
                      (2 * y + 1) * picture->height / (2 * height));
}

Colors colors_allocate(size_t count, bool as_halves)
{
    if (as_halves)
        return (Colors){.halves = reallocate(NULL, count, sizeof(HalfPixel))};
    return (Colors){.bytes = reallocate(NULL, count, sizeof(Pixel))};
}

size_t colors_size(Colors colors, size_t count)
{
    return colors.halves ? count * sizeof(HalfPixel) : colors.bytes ? count * sizeof(Pixel) : 0;
}

void colors_free(Colors *colors)
{
    free(colors->bytes);
    free(colors->halves);
    *colors = (Colors){0};
}
