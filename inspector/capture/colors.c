#include "inspector/capture/colors.h"

#include "load/allocate.h"

#include <stdlib.h>
#include <string.h>

/* A half float is a float with 13 fewer bits of fraction, and an exponent that is biased by 15 in
 * place of 127. Multiplying by the difference of the biases also converts the subnormal ones. */
#define BIAS_DIFFERENCE 0x1p112f
#define LARGEST_HALF 65504.0f
enum { SIGN = 0x8000, DROPPED_BITS = 13 };

float float_from_half(uint16_t half)
{
    uint32_t bits = (uint32_t)(half & SIGN) << 16 | (uint32_t)(half & ~SIGN) << DROPPED_BITS;
    float value;
    memcpy(&value, &bits, sizeof value);
    return value * BIAS_DIFFERENCE;
}

uint16_t half_from_float(float value)
{
    float size = fabsf(value) < LARGEST_HALF ? fabsf(value) : LARGEST_HALF;
    size /= BIAS_DIFFERENCE;
    uint32_t bits;
    memcpy(&bits, &size, sizeof bits);
    uint32_t rounded = (bits + (1U << (DROPPED_BITS - 1))) >> DROPPED_BITS;
    return (uint16_t)(rounded | (value < 0 ? SIGN : 0));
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
