/* The part of GL's state that decides what becomes of a fragment. */
#pragma once

#include "inspector/capture/colors.h"
#include "rect.h"

#include <cglm/struct.h>
#include <glad/gles2.h>

typedef struct {
    bool enabled;
    GLenum src_rgb, dst_rgb, src_alpha, dst_alpha;
    GLenum equation_rgb, equation_alpha;
    vec4s constant;
    bool writes[4]; /* glColorMask */
} Blend;

typedef struct {
    bool test, write;
    GLenum func;
} Depth;

typedef struct {
    Blend blend;
    Depth depth;
    bool cull;
    GLenum cull_face, front_face;
    bool scissor;
    Rect scissor_box;
    vec4s clear_color;
    float clear_depth;
} GlState;

/* What a new context has. */
extern const GlState gl_state_default;

GlState gl_state_read(void);
void gl_state_apply(const GlState *state);
void gl_set_enabled(GLenum capability, bool enabled);
GLint gl_integer(GLenum name);

/* Binds the framebuffer, and puts what a draw depends on back to its default. */
void gl_state_reset(GLuint framebuffer, Rect viewport);

/* Clears the box of the bound framebuffer to one colour. */
void clear_box(Rect box, Pixel color);

bool blend_equal(const Blend *a, const Blend *b);
bool culls(const GlState *state, bool back_facing);
