/* Offscreen pictures to draw into. */
#pragma once

#include "context.h"
#include "load/image.h"
#include "rect.h"

#include <glad/gles2.h>

/* What a target has besides 8-bit RGBA colour. Check gl_features for the last two. */
typedef enum {
    TARGET_DEPTH = 1, /* 24 bits where there are, else 16 */
    TARGET_STENCIL = 2,
    TARGET_DEPTH_TEXTURE = 4,
    TARGET_HALF_FLOAT = 8,
} TargetFlags;

typedef struct {
    int width, height;
    GLuint framebuffer, color, depth_texture, renderbuffer;
} Target;

/* Gives a zeroed or used target this size. False if GL cannot draw into such a thing. */
bool target_resize(Target *target, int width, int height, unsigned flags);
void target_free(Target *target);

/* The bits of depth in a TARGET_DEPTH. */
static inline int target_depth_bits(void)
{
    return gl_features.depth24 || gl_features.depth_stencil ? 24 : 16;
}
