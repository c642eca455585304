/* Lists of colours as a capture keeps them: in bytes, or in half floats where bytes hold too
 * little. */
#pragma once

#include "load/image.h"

#include <cglm/struct.h>
#include <string.h>

typedef struct {
    uint16_t r, g, b, a;
} HalfPixel;

/* At most one of the two is set. */
typedef struct {
    Pixel *bytes;
    HalfPixel *halves;
} Colors;

/* Its bottom row comes first. It has no colours if it was not read. */
typedef struct {
    int width, height;
    Colors colors;
} Picture;

/* A half float is a float with 13 fewer bits of fraction, and an exponent that is biased by 15 in
 * place of 127. Multiplying by the difference of the biases also converts the subnormal ones. */
#define HALF_BIAS_DIFFERENCE 0x1p112f
enum { HALF_SIGN = 0x8000, HALF_DROPPED_BITS = 13 };

static inline float float_from_half(uint16_t half)
{
    uint32_t bits = (uint32_t)(half & HALF_SIGN) << 16 | (uint32_t)(half & ~HALF_SIGN)
                                                             << HALF_DROPPED_BITS;
    float value;
    memcpy(&value, &bits, sizeof value);
    return value * HALF_BIAS_DIFFERENCE;
}

/* What is too large becomes the largest half float. */
uint16_t half_from_float(float value);

static inline vec4s color_from_pixel(Pixel pixel)
{
    return (vec4s){{pixel.r / 255.0f, pixel.g / 255.0f, pixel.b / 255.0f, pixel.a / 255.0f}};
}

/* What is outside 0..1 is clamped, and what is no number becomes 0. */
static inline uint8_t byte_from_fraction(float value)
{
    return (uint8_t)lrintf(value > 0 ? (value < 1 ? value * 255 : 255) : 0);
}

static inline Pixel pixel_from_color(vec4s color)
{
    return (Pixel){byte_from_fraction(color.x), byte_from_fraction(color.y),
                   byte_from_fraction(color.z), byte_from_fraction(color.w)};
}

static inline bool colors_exist(Colors colors)
{
    return colors.bytes || colors.halves;
}

static inline vec4s colors_at(Colors colors, size_t index)
{
    if (colors.bytes)
        return color_from_pixel(colors.bytes[index]);
    HalfPixel half = colors.halves[index];
    return (vec4s){{float_from_half(half.r), float_from_half(half.g), float_from_half(half.b),
                    float_from_half(half.a)}};
}

static inline vec4s picture_at(const Picture *picture, int x, int y)
{
    return colors_at(picture->colors, (size_t)y * (size_t)picture->width + (size_t)x);
}

/* The same place in a picture of another size: x and y count in one of `width` by `height`. */
vec4s picture_stretched_at(const Picture *picture, int x, int y, int width, int height);

/* The colours are not zeroed. */
Colors colors_allocate(size_t count, bool as_halves);
size_t colors_size(Colors colors, size_t count);
void colors_free(Colors *colors);
