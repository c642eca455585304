#include "inspector/simulate/tests.h"

#include <string.h>

uint32_t depth_from_float(const Pass *pass, float depth)
{
    depth = depth > 0 ? glm_min(depth, 1) : 0;
    if (!(pass->traits & HAS_FLOAT_DEPTH))
        return (uint32_t)lround(depth * (double)DEPTH_FAR);
    uint32_t bits;
    memcpy(&bits, &depth, sizeof bits);
    return bits;
}

double depth_as_float(const Pass *pass, uint32_t depth)
{
    if (!(pass->traits & HAS_FLOAT_DEPTH))
        return (double)depth / DEPTH_FAR;
    float value;
    memcpy(&value, &depth, sizeof value);
    return value <= 1 ? value : 1;
}

bool depth_passes(const Pass *pass, GLenum func, uint32_t fragment, uint32_t stored)
{
    if (pass->depth_bits > 0 && pass->depth_bits < 24) {
        uint64_t most = (1U << pass->depth_bits) - 1;
        fragment = (uint32_t)((fragment * most + DEPTH_FAR / 2) / DEPTH_FAR);
        stored = (uint32_t)((stored * most + DEPTH_FAR / 2) / DEPTH_FAR);
    }
    return comparison_holds(func, fragment, stored);
}

static uint8_t reference_of(const StencilFace *face)
{
    return (uint8_t)max_int(0, min_int((int)face->reference, UINT8_MAX));
}

bool stencil_passes(const StencilFace *face, uint8_t stored)
{
    return comparison_holds(face->func, reference_of(face) & face->value_mask,
                            stored & face->value_mask);
}

static uint8_t operate(const StencilFace *face, GLenum operation, uint8_t stored)
{
    switch (operation) {
    case GL_ZERO:
        return 0;
    case GL_REPLACE:
        return reference_of(face);
    case GL_INCR:
        return stored + (stored < UINT8_MAX);
    case GL_DECR:
        return stored - (stored > 0);
    case GL_INCR_WRAP:
        return (uint8_t)(stored + 1);
    case GL_DECR_WRAP:
        return (uint8_t)(stored - 1);
    case GL_INVERT:
        return (uint8_t)~stored;
    default:
        return stored;
    }
}

uint8_t stencil_after(const StencilFace *face, GLenum operation, uint8_t stored)
{
    return (uint8_t)((operate(face, operation, stored) & face->write_mask) |
                     (stored & ~face->write_mask));
}
