#include "inspector/explain/blend.h"

#include <stdlib.h>

static Pixel all(uint8_t value)
{
    return (Pixel){value, value, value, value};
}

static Pixel factor_value(const Blend *blend, GLenum factor, Pixel source, Pixel destination)
{
    switch (factor) {
    case GL_ONE:
        return all(UINT8_MAX);
    case GL_SRC_COLOR:
        return source;
    case GL_DST_COLOR:
        return destination;
    case GL_CONSTANT_COLOR:
        return pixel_from_color(blend->constant);
    case GL_SRC_ALPHA:
        return all(source.a);
    case GL_DST_ALPHA:
        return all(destination.a);
    case GL_CONSTANT_ALPHA:
        return all(pixel_from_color(blend->constant).a);
    case GL_SRC_ALPHA_SATURATE: {
        Pixel least = all((uint8_t)min_int(source.a, UINT8_MAX - destination.a));
        least.a = UINT8_MAX;
        return least;
    }
    case GL_ONE_MINUS_SRC_COLOR:
    case GL_ONE_MINUS_DST_COLOR:
    case GL_ONE_MINUS_CONSTANT_COLOR:
    case GL_ONE_MINUS_SRC_ALPHA:
    case GL_ONE_MINUS_DST_ALPHA:
    case GL_ONE_MINUS_CONSTANT_ALPHA: { /* each directly follows the one that it complements */
        Pixel other = factor_value(blend, factor - 1, source, destination);
        return (Pixel){~other.r, ~other.g, ~other.b, ~other.a};
    }
    default:
        return all(0);
    }
}

Pixel blend_factor(const Blend *blend, GLenum rgb, GLenum alpha, Pixel source, Pixel destination)
{
    Pixel factor = factor_value(blend, rgb, source, destination);
    if (alpha != rgb)
        factor.a = factor_value(blend, alpha, source, destination).a;
    return factor;
}

/* The specification leaves the rounding open. This is llvmpipe's way to divide by 255. */
static int scaled(int value, int factor)
{
    return (value * factor + value * factor / 256 + 128) / 256;
}

static int combine(GLenum equation, int source, int of_source, int destination, int of_destination)
{
    int fresh = scaled(source, of_source), old = scaled(destination, of_destination);
    return equation == GL_FUNC_ADD        ? fresh + old
           : equation == GL_FUNC_SUBTRACT ? fresh - old
           : equation == BLEND_MIN        ? min_int(source, destination)
           : equation == BLEND_MAX        ? max_int(source, destination)
                                          : old - fresh;
}

static uint8_t clamp(int value)
{
    return (uint8_t)max_int(0, min_int(value, UINT8_MAX));
}

Pixel blend_apply(const Blend *blend, Pixel source, Pixel old, bool *clamped)
{
    Pixel new = source;
    if (blend->enabled) {
        Pixel s = blend_factor(blend, blend->src_rgb, blend->src_alpha, source, old);
        Pixel d = blend_factor(blend, blend->dst_rgb, blend->dst_alpha, source, old);
        int r = combine(blend->equation_rgb, source.r, s.r, old.r, d.r);
        int g = combine(blend->equation_rgb, source.g, s.g, old.g, d.g);
        int b = combine(blend->equation_rgb, source.b, s.b, old.b, d.b);
        new = (Pixel){clamp(r), clamp(g), clamp(b),
                      clamp(combine(blend->equation_alpha, source.a, s.a, old.a, d.a))};
        if (clamped)
            *clamped = abs(r - new.r) > 1 || abs(g - new.g) > 1 || abs(b - new.b) > 1;
    }
    const bool *writes = blend->writes;
    return (Pixel){writes[0] ? new.r : old.r, writes[1] ? new.g : old.g, writes[2] ? new.b : old.b,
                   writes[3] ? new.a : old.a};
}

bool blend_covers(const Blend *blend, uint8_t alpha)
{
    if (!blend->writes[0] || !blend->writes[1] || !blend->writes[2])
        return false;
    return !blend->enabled || ((blend->src_rgb == GL_SRC_ALPHA || blend->src_rgb == GL_ONE) &&
                               blend->equation_rgb == GL_FUNC_ADD &&
                               (blend->dst_rgb == GL_ZERO ||
                                (blend->dst_rgb == GL_ONE_MINUS_SRC_ALPHA && alpha == UINT8_MAX)));
}

bool blend_replaces(const Blend *blend)
{
    return blend_covers(blend, 0) && (!blend->enabled || blend->src_rgb == GL_ONE);
}

bool blend_writes_color(const Blend *blend)
{
    return blend->writes[0] || blend->writes[1] || blend->writes[2];
}

uint32_t depth_from_float(float depth)
{
    return (uint32_t)lround(glm_clamp_zo(depth) * (double)DEPTH_FAR);
}

bool depth_passes(GLenum func, uint32_t fragment, uint32_t stored, int bits)
{
    if (bits < 24) {
        uint64_t most = (1U << bits) - 1;
        fragment = (uint32_t)((fragment * most + DEPTH_FAR / 2) / DEPTH_FAR);
        stored = (uint32_t)((stored * most + DEPTH_FAR / 2) / DEPTH_FAR);
    }
    /* The eight functions' enums are GL_NEVER plus one bit each for less, equal and greater. */
    return (func - GL_NEVER) & (fragment < stored ? 1U : fragment == stored ? 2U : 4U);
}

int pixel_difference(Pixel a, Pixel b)
{
    return max_int(abs(a.r - b.r), max_int(abs(a.g - b.g), abs(a.b - b.b)));
}
