/* GL's depth test and stencil test. */
#pragma once

#include "inspector/capture/capture.h"

/* A depth as the pass's fragments hold it, and back. */
uint32_t depth_from_float(const Pass *pass, float depth);
double depth_as_float(const Pass *pass, uint32_t depth);

/* The eight functions' enums are GL_NEVER plus one bit each for less, equal and greater. */
static inline bool comparison_holds(GLenum func, uint32_t a, uint32_t b)
{
    return (func - GL_NEVER) & (a < b ? 1U : a == b ? 2U : 4U);
}

/* The two are compared as the pass's depth buffer holds them. */
bool depth_passes(const Pass *pass, GLenum func, uint32_t fragment, uint32_t stored);

bool stencil_passes(const StencilFace *face, uint8_t stored);

/* What one of the face's three operations leaves in the buffer. */
uint8_t stencil_after(const StencilFace *face, GLenum operation, uint8_t stored);
