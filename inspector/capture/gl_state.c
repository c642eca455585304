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

void gl_set_enabled(GLenum capability, bool enabled)
{
    if (enabled)
        glEnable(capability);
    else
        glDisable(capability);
}

GLint gl_integer(GLenum name)
{
    GLint values[4] = {0};
    glGetIntegerv(name, values);
    return values[0];
}

GlState gl_state_read(void)
{
    GlState state = {
        .blend = {glIsEnabled(GL_BLEND), gl_integer(GL_BLEND_SRC_RGB), gl_integer(GL_BLEND_DST_RGB),
                  gl_integer(GL_BLEND_SRC_ALPHA), gl_integer(GL_BLEND_DST_ALPHA),
                  gl_integer(GL_BLEND_EQUATION_RGB),
                  .equation_alpha = gl_integer(GL_BLEND_EQUATION_ALPHA)},
        .depth = {glIsEnabled(GL_DEPTH_TEST), gl_integer(GL_DEPTH_WRITEMASK),
                  gl_integer(GL_DEPTH_FUNC)},
        .cull = glIsEnabled(GL_CULL_FACE),
        .cull_face = gl_integer(GL_CULL_FACE_MODE),
        .front_face = gl_integer(GL_FRONT_FACE),
        .scissor = glIsEnabled(GL_SCISSOR_TEST),
    };
    GLboolean writes[4];
    GLint box[4];
    glGetBooleanv(GL_COLOR_WRITEMASK, writes);
    glGetIntegerv(GL_SCISSOR_BOX, box);
    glGetFloatv(GL_BLEND_COLOR, state.blend.constant.raw);
    glGetFloatv(GL_COLOR_CLEAR_VALUE, state.clear_color.raw);
    glGetFloatv(GL_DEPTH_CLEAR_VALUE, &state.clear_depth);
    state.scissor_box = (Rect){box[0], box[1], box[2], box[3]};
    for (int i = 0; i < 4; i++)
        state.blend.writes[i] = writes[i];
    return state;
}

void gl_state_apply(const GlState *state)
{
    const Blend *blend = &state->blend;
    gl_set_enabled(GL_BLEND, blend->enabled);
    glBlendFuncSeparate(blend->src_rgb, blend->dst_rgb, blend->src_alpha, blend->dst_alpha);
    if (blend->equation_rgb == blend->equation_alpha) /* only this call takes the advanced ones */
        glBlendEquation(blend->equation_rgb);
    else
        glBlendEquationSeparate(blend->equation_rgb, blend->equation_alpha);
    glBlendColor(blend->constant.x, blend->constant.y, blend->constant.z, blend->constant.w);
    glColorMask(blend->writes[0], blend->writes[1], blend->writes[2], blend->writes[3]);

    gl_set_enabled(GL_DEPTH_TEST, state->depth.test);
    glDepthMask(state->depth.write);
    glDepthFunc(state->depth.func);

    gl_set_enabled(GL_CULL_FACE, state->cull);
    glCullFace(state->cull_face);
    glFrontFace(state->front_face);

    Rect box = state->scissor_box;
    gl_set_enabled(GL_SCISSOR_TEST, state->scissor);
    glScissor(box.x, box.y, box.width, box.height);

    vec4s clear = state->clear_color;
    glClearColor(clear.x, clear.y, clear.z, clear.w);
    if (glClearDepthf) /* someone else's desktop context may lack it, and then it was not changed */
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

void clear_box(Rect box, Pixel color)
{
    GlState state = gl_state_default;
    state.scissor = true;
    state.scissor_box = box;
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

bool culls(const GlState *state, bool back_facing)
{
    return state->cull && state->cull_face != (back_facing ? GL_FRONT : GL_BACK);
}
