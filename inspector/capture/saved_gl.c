#include "inspector/capture/saved_gl.h"

NewerGl newer_gl;

enum {
    VERTEX_ARRAY_BINDING = 0x85B5,
    READ_FRAMEBUFFER_BINDING = 0x8CAA,
    SAMPLER_BINDING = 0x8919,
    POLYGON_MODE = 0x0B40,
    PIXEL_PACK_BUFFER = 0x88EB, /* UNPACK is 1 more, and their bindings 2 and 4 more */
};

/* Both alignments, and what only newer GLs have: the packed row's length and the two skips. */
static const GLenum pixel_store[] = {GL_PACK_ALIGNMENT, GL_UNPACK_ALIGNMENT, 0x0D02, 0x0D03,
                                     0x0D04};

static const GLenum stencil[2][7] = {
    {GL_STENCIL_FUNC, GL_STENCIL_REF, GL_STENCIL_VALUE_MASK, GL_STENCIL_FAIL,
     GL_STENCIL_PASS_DEPTH_FAIL, GL_STENCIL_PASS_DEPTH_PASS, GL_STENCIL_WRITEMASK},
    {GL_STENCIL_BACK_FUNC, GL_STENCIL_BACK_REF, GL_STENCIL_BACK_VALUE_MASK, GL_STENCIL_BACK_FAIL,
     GL_STENCIL_BACK_PASS_DEPTH_FAIL, GL_STENCIL_BACK_PASS_DEPTH_PASS, GL_STENCIL_BACK_WRITEMASK}};

static int pixel_store_count(void)
{
    return newer_gl.pixel_buffers ? COUNT(pixel_store) : 2;
}

static void save_vertex_input(SavedGl *saved)
{
    saved->array_buffer = gl_integer(GL_ARRAY_BUFFER_BINDING);
    if (newer_gl.bind_vertex_array) {
        saved->vertex_array = gl_integer(VERTEX_ARRAY_BINDING);
        return;
    }
    saved->index_buffer = gl_integer(GL_ELEMENT_ARRAY_BUFFER_BINDING);
    for (GLuint i = 0; i < ATTRIBUTE_COUNT; i++) {
        glGetVertexAttribiv(i, GL_VERTEX_ATTRIB_ARRAY_ENABLED, &saved->attributes[i].enabled);
        glGetVertexAttribiv(i, GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING, &saved->attributes[i].buffer);
        glGetVertexAttribiv(i, GL_VERTEX_ATTRIB_ARRAY_SIZE, &saved->attributes[i].size);
        glGetVertexAttribiv(i, GL_VERTEX_ATTRIB_ARRAY_TYPE, &saved->attributes[i].type);
        glGetVertexAttribiv(i, GL_VERTEX_ATTRIB_ARRAY_NORMALIZED, &saved->attributes[i].normalized);
        glGetVertexAttribiv(i, GL_VERTEX_ATTRIB_ARRAY_STRIDE, &saved->attributes[i].stride);
        glGetVertexAttribPointerv(i, GL_VERTEX_ATTRIB_ARRAY_POINTER, &saved->attributes[i].pointer);
    }
}

static void restore_vertex_input(const SavedGl *saved)
{
    if (newer_gl.bind_vertex_array)
        newer_gl.bind_vertex_array(saved->vertex_array);
    else
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, saved->index_buffer);
    for (GLuint i = 0; i < ATTRIBUTE_COUNT && !newer_gl.bind_vertex_array; i++) {
        (saved->attributes[i].enabled ? glEnableVertexAttribArray : glDisableVertexAttribArray)(i);
        if (!saved->attributes[i].buffer && !saved->attributes[i].pointer)
            continue;
        glBindBuffer(GL_ARRAY_BUFFER, saved->attributes[i].buffer);
        glVertexAttribPointer(i, saved->attributes[i].size, saved->attributes[i].type,
                              saved->attributes[i].normalized, saved->attributes[i].stride,
                              saved->attributes[i].pointer);
    }
    glBindBuffer(GL_ARRAY_BUFFER, saved->array_buffer);
}

static void save_stencil(SavedGl *saved)
{
    GLenum target = newer_gl.blit_framebuffer ? DRAW_FRAMEBUFFER : GL_FRAMEBUFFER;
    if (newer_gl.with_stencil)
        glBindFramebuffer(target, newer_gl.with_stencil);
    for (int i = 0; i < 2 * COUNT(stencil[0]); i++)
        saved->stencil[i % 2][i / 2] = gl_integer(stencil[i % 2][i / 2]);
    if (newer_gl.with_stencil)
        glBindFramebuffer(target, saved->framebuffer);
}

static void save_other_blends(SavedGl *saved)
{
    static const GLenum factors[] = {GL_BLEND_SRC_RGB, GL_BLEND_DST_RGB, GL_BLEND_SRC_ALPHA,
                                     GL_BLEND_DST_ALPHA};
    for (int i = 0; i < COUNT(saved->other_blends) && newer_gl.get_indexed; i++) {
        for (int at = 0; at < COUNT(factors); at++)
            newer_gl.get_indexed(factors[at], i + 1, &saved->other_blends[i][at]);
        saved->other_blends[i][4] = newer_gl.is_enabled_indexed(GL_BLEND, i + 1);
    }
}

void gl_save(SavedGl *saved)
{
    *saved = (SavedGl){
        .state = gl_state_read(),
        .framebuffer = gl_integer(GL_FRAMEBUFFER_BINDING),
        .read_framebuffer = newer_gl.blit_framebuffer ? gl_integer(READ_FRAMEBUFFER_BINDING) : 0,
        .renderbuffer = gl_integer(GL_RENDERBUFFER_BINDING),
        .program = gl_integer(GL_CURRENT_PROGRAM),
        .active_texture = gl_integer(GL_ACTIVE_TEXTURE),
        .clear_stencil = gl_integer(GL_STENCIL_CLEAR_VALUE),
        .polygon_mode = newer_gl.polygon_mode ? gl_integer(POLYGON_MODE) : 0,
        .stencil_test = glIsEnabled(GL_STENCIL_TEST),
        .dither = glIsEnabled(GL_DITHER),
        .polygon_offset = glIsEnabled(GL_POLYGON_OFFSET_FILL),
    };
    glGetIntegerv(GL_VIEWPORT, saved->viewport);
    save_vertex_input(saved);
    save_stencil(saved);
    save_other_blends(saved);
    for (int i = 0; i < pixel_store_count(); i++)
        saved->pixel_store[i] = gl_integer(pixel_store[i]);
    for (int i = 0; i < 2 && newer_gl.pixel_buffers; i++)
        saved->pixel_buffers[i] = gl_integer(PIXEL_PACK_BUFFER + 2 + 2 * i);
    for (int unit = COUNT(saved->textures) - 1; unit >= 0; unit--) {
        glActiveTexture(GL_TEXTURE0 + unit);
        saved->textures[unit] = gl_integer(GL_TEXTURE_BINDING_2D);
    }
    saved->sampler = newer_gl.bind_sampler ? gl_integer(SAMPLER_BINDING) : 0;
    glActiveTexture(saved->active_texture);
}

void gl_restore(const SavedGl *saved)
{
    gl_state_apply(&saved->state);
    for (int i = 0; i < COUNT(saved->other_blends) && newer_gl.get_indexed; i++) {
        const GLint *b = saved->other_blends[i];
        newer_gl.blend_func_indexed(i + 1, b[0], b[1], b[2], b[3]);
        newer_gl.switch_indexed[b[4] != 0](GL_BLEND, i + 1);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, saved->framebuffer);
    if (newer_gl.blit_framebuffer)
        glBindFramebuffer(READ_FRAMEBUFFER, saved->read_framebuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, saved->renderbuffer);
    glViewport(saved->viewport[0], saved->viewport[1], saved->viewport[2], saved->viewport[3]);
    glUseProgram(saved->program);
    restore_vertex_input(saved);

    gl_set_enabled(GL_STENCIL_TEST, saved->stencil_test);
    gl_set_enabled(GL_DITHER, saved->dither);
    gl_set_enabled(GL_POLYGON_OFFSET_FILL, saved->polygon_offset);
    glClearStencil(saved->clear_stencil);
    for (int side = 0; side < 2; side++) {
        const GLint *s = saved->stencil[side];
        GLenum face = side ? GL_BACK : GL_FRONT;
        glStencilFuncSeparate(face, s[0], s[1], s[2]);
        glStencilOpSeparate(face, s[3], s[4], s[5]);
        glStencilMaskSeparate(face, s[6]);
    }
    if (newer_gl.polygon_mode)
        newer_gl.polygon_mode(GL_FRONT_AND_BACK, saved->polygon_mode);
    for (int i = 0; i < pixel_store_count(); i++)
        glPixelStorei(pixel_store[i], saved->pixel_store[i]);
    for (int i = 0; i < 2 && newer_gl.pixel_buffers; i++)
        glBindBuffer(PIXEL_PACK_BUFFER + i, saved->pixel_buffers[i]);
    for (int unit = 0; unit < COUNT(saved->textures); unit++) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, saved->textures[unit]);
    }
    if (newer_gl.bind_sampler)
        newer_gl.bind_sampler(0, saved->sampler);
    glActiveTexture(saved->active_texture);
}

void gl_plain_pixel_transfers(void)
{
    for (int i = 0; i < pixel_store_count(); i++)
        glPixelStorei(pixel_store[i], i < 2 ? 4 : 0);
    for (int i = 0; i < 2 && newer_gl.pixel_buffers; i++)
        glBindBuffer(PIXEL_PACK_BUFFER + i, 0);
}
