#include "inspector/capture/gl_state.h"

#include "glsl.h"

#include <string.h>

const GlState gl_state_default = {
    .blend = {.src_rgb = GL_ONE,
              .dst_rgb = GL_ZERO,
              .src_alpha = GL_ONE,
              .dst_alpha = GL_ZERO,
              .equation_rgb = GL_FUNC_ADD,
              .equation_alpha = GL_FUNC_ADD,
              .writes = {true, true, true, true}},
    .depth = {.write = true, .func = GL_LESS},
    .cull_face = GL_BACK,
    .front_face = GL_CCW,
    .clear_depth = 1,
};

static void set_enabled(GLenum capability, bool enabled)
{
    if (enabled)
        glEnable(capability);
    else
        glDisable(capability);
}

void gl_state_apply(const GlState *state)
{
    const Blend *blend = &state->blend;
    set_enabled(GL_BLEND, blend->enabled);
    glBlendFuncSeparate(blend->src_rgb, blend->dst_rgb, blend->src_alpha, blend->dst_alpha);
    glBlendEquationSeparate(blend->equation_rgb, blend->equation_alpha);
    glBlendColor(blend->constant.x, blend->constant.y, blend->constant.z, blend->constant.w);
    glColorMask(blend->writes[0], blend->writes[1], blend->writes[2], blend->writes[3]);

    set_enabled(GL_DEPTH_TEST, state->depth.test);
    glDepthMask(state->depth.write);
    glDepthFunc(state->depth.func);

    set_enabled(GL_CULL_FACE, state->cull);
    glCullFace(state->cull_face);
    glFrontFace(state->front_face);

    Rect box = state->scissor_box;
    set_enabled(GL_SCISSOR_TEST, state->scissor);
    glScissor(box.x, box.y, box.width, box.height);

    vec4s clear = state->clear_color;
    glClearColor(clear.x, clear.y, clear.z, clear.w);
    glClearDepthf(state->clear_depth);
}

void gl_state_reset(GLuint framebuffer, Rect viewport)
{
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(viewport.x, viewport.y, viewport.width, viewport.height);
    gl_state_apply(&gl_state_default);
    glDisable(GL_DITHER);
    glDisable(GL_STENCIL_TEST);
    glDisable(GL_POLYGON_OFFSET_FILL);
    for (GLuint slot = 0; slot < ATTRIBUTE_COUNT; slot++)
        glDisableVertexAttribArray(slot);
    /* A target's own texture, left bound, would be read while it is drawn into. */
    for (int unit = 1; unit >= 0; unit--) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, 0);
    }
}

GlState gl_state_inside(Rect box)
{
    GlState state = gl_state_default;
    state.scissor = true;
    state.scissor_box = box;
    return state;
}

GlState gl_state_adding_inside(Rect box)
{
    GlState state = gl_state_inside(box);
    state.blend.enabled = true;
    state.blend.dst_rgb = state.blend.dst_alpha = GL_ONE;
    return state;
}

void clear_box(Rect box, Pixel color)
{
    GlState state = gl_state_inside(box);
    state.clear_color = color_from_pixel(color);
    gl_state_apply(&state);
    glClear(GL_COLOR_BUFFER_BIT);
}

bool blend_equal(const Blend *a, const Blend *b)
{
    if (a->enabled != b->enabled || memcmp(a->writes, b->writes, sizeof a->writes) != 0)
        return false;
    return !a->enabled ||
           (a->src_rgb == b->src_rgb && a->dst_rgb == b->dst_rgb && a->src_alpha == b->src_alpha &&
            a->dst_alpha == b->dst_alpha && a->equation_rgb == b->equation_rgb &&
            a->equation_alpha == b->equation_alpha && glms_vec4_eqv(a->constant, b->constant));
}

bool depth_equal(Depth a, Depth b)
{
    return a.test == b.test && a.write == b.write && a.func == b.func;
}

bool gl_state_draws_alike(const GlState *a, const GlState *b)
{
    return blend_equal(&a->blend, &b->blend) && depth_equal(a->depth, b->depth) &&
           a->cull == b->cull && a->cull_face == b->cull_face && a->front_face == b->front_face &&
           a->scissor == b->scissor &&
           memcmp(&a->scissor_box, &b->scissor_box, sizeof a->scissor_box) == 0;
}

bool blend_covers(const Blend *blend, uint8_t alpha)
{
    if (!blend->writes[0] || !blend->writes[1] || !blend->writes[2])
        return false;
    return !blend->enabled || ((blend->src_rgb == GL_SRC_ALPHA || blend->src_rgb == GL_ONE) &&
                               (blend->dst_rgb == GL_ZERO ||
                                (blend->dst_rgb == GL_ONE_MINUS_SRC_ALPHA && alpha == UINT8_MAX)));
}

static float factor_value(GLenum factor, int channel, vec4s source, vec4s destination,
                          vec4s constant)
{
    switch (factor) {
    case GL_ZERO:
        return 0;
    case GL_ONE:
        return 1;
    case GL_SRC_COLOR:
        return source.raw[channel];
    case GL_DST_COLOR:
        return destination.raw[channel];
    case GL_CONSTANT_COLOR:
        return constant.raw[channel];
    case GL_SRC_ALPHA:
        return source.w;
    case GL_DST_ALPHA:
        return destination.w;
    case GL_CONSTANT_ALPHA:
        return constant.w;
    case GL_SRC_ALPHA_SATURATE:
        return channel == 3 ? 1 : fminf(source.w, 1 - destination.w);
    default: /* each ONE_MINUS_ enum directly follows the one it complements */
        return 1 - factor_value(factor - 1, channel, source, destination, constant);
    }
}

vec4s blend_factor(const Blend *blend, GLenum rgb, GLenum alpha, vec4s source, vec4s destination)
{
    vec4s factor;
    for (int channel = 0; channel < 4; channel++)
        factor.raw[channel] =
            factor_value(channel < 3 ? rgb : alpha, channel, source, destination, blend->constant);
    return factor;
}

uint32_t depth_from_float(float depth)
{
    return (uint32_t)lround(glm_clamp_zo(depth) * (double)DEPTH_FAR);
}

bool depth_passes(GLenum func, uint32_t fragment, uint32_t stored)
{
    /* The eight functions' enums are GL_NEVER plus one bit each for less, equal and greater. */
    return (func - GL_NEVER) & (fragment < stored ? 1U : fragment == stored ? 2U : 4U);
}

bool culls(const GlState *state, bool front_facing)
{
    return state->cull && state->cull_face != (front_facing ? GL_BACK : GL_FRONT);
}

vec4s color_from_pixel(Pixel pixel)
{
    return glms_vec4_divs((vec4s){{pixel.r, pixel.g, pixel.b, pixel.a}}, 255);
}

Pixel pixel_from_color(vec4s color)
{
    color = glms_vec4_adds(glms_vec4_scale(glms_vec4_clamp(color, 0, 1), 255), 0.5f);
    return (Pixel){(uint8_t)color.x, (uint8_t)color.y, (uint8_t)color.z, (uint8_t)color.w};
}
