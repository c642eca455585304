/* The part of GL's state that decides what becomes of a fragment, and the arithmetic it implies. */
#pragma once

#include "load/image.h"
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

void gl_state_apply(const GlState *state);

/* Binds the framebuffer and puts everything that a draw depends on back to its default. */
void gl_state_reset(GLuint framebuffer, Rect viewport);

/* The default state, but drawing only inside the box. */
GlState gl_state_inside(Rect box);

/* The same, blending by ONE, ONE. */
GlState gl_state_adding_inside(Rect box);

/* Clears the box of the bound framebuffer to one colour. */
void clear_box(Rect box, Pixel color);

bool blend_equal(const Blend *a, const Blend *b);
bool depth_equal(Depth a, Depth b);
bool gl_state_draws_alike(const GlState *a, const GlState *b);

/* Whether a fragment of this alpha leaves nothing of the RGB behind it. */
bool blend_covers(const Blend *blend, uint8_t alpha);

/* The four numbers that a pair of factors stands for (ES 2.0, table 4.1). */
vec4s blend_factor(const Blend *blend, GLenum rgb, GLenum alpha, vec4s source, vec4s destination);

/* Window depth in 24 bits, as the depth buffer holds it. */
enum { DEPTH_FAR = 0xFFFFFF };
uint32_t depth_from_float(float depth);
bool depth_passes(GLenum func, uint32_t fragment, uint32_t stored);

bool culls(const GlState *state, bool front_facing);

vec4s color_from_pixel(Pixel pixel);
Pixel pixel_from_color(vec4s color);
