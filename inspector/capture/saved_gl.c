#include "inspector/capture/saved_gl.h"

#include "context.h"
#include "inspector/capture/gl_constants.h"
#include "load/allocate.h"

#include <stdlib.h>

NewerGl newer_gl;

/* ES 2.0 has the first two, and only desktop GL has the last. */
static const GLenum pixel_store[PIXEL_STORE_COUNT] = {GL_UNPACK_ALIGNMENT, GL_PACK_ALIGNMENT,
                                                      GL_PACK_ROW_LENGTH,  GL_PACK_SKIP_ROWS,
                                                      GL_PACK_SKIP_PIXELS, GL_PACK_SWAP_BYTES};

/* The scales come first. They are 1 by default, and the rest are 0. */
enum { PIXEL_SCALE_COUNT = 5 };
static const GLenum pixel_transfer[PIXEL_TRANSFER_COUNT] = {
    GL_RED_SCALE, GL_GREEN_SCALE, GL_BLUE_SCALE,  GL_ALPHA_SCALE, GL_DEPTH_SCALE,
    GL_RED_BIAS,  GL_GREEN_BIAS,  GL_BLUE_BIAS,   GL_ALPHA_BIAS,  GL_DEPTH_BIAS,
    GL_MAP_COLOR, GL_MAP_STENCIL, GL_INDEX_SHIFT, GL_INDEX_OFFSET};

static int pixel_store_count(void)
{
    if (!newer_gl.pixel_buffers)
        return 2;
    return gl_features.api == GL_API_DESKTOP ? PIXEL_STORE_COUNT : PIXEL_STORE_COUNT - 1;
}

static void save_vertex_input(SavedGl *saved)
{
    saved->array_buffer = gl_integer(GL_ARRAY_BUFFER_BINDING);
    if (newer_gl.bind_vertex_array) {
        saved->vertex_array = gl_integer(GL_VERTEX_ARRAY_BINDING);
        return;
    }
    saved->index_buffer = gl_integer(GL_ELEMENT_ARRAY_BUFFER_BINDING);
    for (GLuint i = 0; i < ATTRIBUTE_COUNT; i++) {
        SavedAttribute *attribute = &saved->attributes[i];
        glGetVertexAttribiv(i, GL_VERTEX_ATTRIB_ARRAY_ENABLED, &attribute->enabled);
        glGetVertexAttribiv(i, GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING, &attribute->buffer);
        glGetVertexAttribiv(i, GL_VERTEX_ATTRIB_ARRAY_SIZE, &attribute->size);
        glGetVertexAttribiv(i, GL_VERTEX_ATTRIB_ARRAY_TYPE, &attribute->type);
        glGetVertexAttribiv(i, GL_VERTEX_ATTRIB_ARRAY_NORMALIZED, &attribute->normalized);
        glGetVertexAttribiv(i, GL_VERTEX_ATTRIB_ARRAY_STRIDE, &attribute->stride);
        glGetVertexAttribPointerv(i, GL_VERTEX_ATTRIB_ARRAY_POINTER, &attribute->pointer);
    }
}

static void restore_attribute(GLuint slot, const SavedAttribute *attribute)
{
    if (attribute->enabled)
        glEnableVertexAttribArray(slot);
    else
        glDisableVertexAttribArray(slot);
    if (!attribute->buffer && !attribute->pointer)
        return;
    glBindBuffer(GL_ARRAY_BUFFER, attribute->buffer);
    glVertexAttribPointer(slot, attribute->size, attribute->type, attribute->normalized,
                          attribute->stride, attribute->pointer);
}

static void restore_vertex_input(const SavedGl *saved)
{
    if (newer_gl.bind_vertex_array) {
        newer_gl.bind_vertex_array(saved->vertex_array);
    } else {
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, saved->index_buffer);
        for (GLuint i = 0; i < ATTRIBUTE_COUNT; i++)
            restore_attribute(i, &saved->attributes[i]);
    }
    glBindBuffer(GL_ARRAY_BUFFER, saved->array_buffer);
}

static Stencil read_stencil(void)
{
    StencilFace front = {.func = gl_integer(GL_STENCIL_FUNC),
                         .reference = gl_integer(GL_STENCIL_REF),
                         .value_mask = gl_integer(GL_STENCIL_VALUE_MASK),
                         .write_mask = gl_integer(GL_STENCIL_WRITEMASK),
                         .on_fail = gl_integer(GL_STENCIL_FAIL),
                         .on_depth_fail = gl_integer(GL_STENCIL_PASS_DEPTH_FAIL),
                         .on_pass = gl_integer(GL_STENCIL_PASS_DEPTH_PASS)};
    StencilFace back = {.func = gl_integer(GL_STENCIL_BACK_FUNC),
                        .reference = gl_integer(GL_STENCIL_BACK_REF),
                        .value_mask = gl_integer(GL_STENCIL_BACK_VALUE_MASK),
                        .write_mask = gl_integer(GL_STENCIL_BACK_WRITEMASK),
                        .on_fail = gl_integer(GL_STENCIL_BACK_FAIL),
                        .on_depth_fail = gl_integer(GL_STENCIL_BACK_PASS_DEPTH_FAIL),
                        .on_pass = gl_integer(GL_STENCIL_BACK_PASS_DEPTH_PASS)};
    return (Stencil){.test = glIsEnabled(GL_STENCIL_TEST),
                     .faces = {front, back},
                     .clear_value = gl_integer(GL_STENCIL_CLEAR_VALUE)};
}

static void apply_stencil(const Stencil *stencil)
{
    gl_set_enabled(GL_STENCIL_TEST, stencil->test);
    glClearStencil((GLint)stencil->clear_value);
    for (int i = 0; i < COUNT(stencil->faces); i++) {
        const StencilFace *face = &stencil->faces[i];
        GLenum side = i == 0 ? GL_FRONT : GL_BACK;
        glStencilFuncSeparate(side, face->func, (GLint)face->reference, face->value_mask);
        glStencilOpSeparate(side, face->on_fail, face->on_depth_fail, face->on_pass);
        glStencilMaskSeparate(side, face->write_mask);
    }
}

static void save_tests_and_blending(SavedGl *saved)
{
    GLenum target = newer_gl.blit_framebuffer ? GL_DRAW_FRAMEBUFFER : GL_FRAMEBUFFER;
    if (newer_gl.roomy_framebuffer)
        glBindFramebuffer(target, newer_gl.roomy_framebuffer);
    saved->state = gl_state_read();
    saved->stencil = read_stencil();
    if (newer_gl.roomy_framebuffer)
        glBindFramebuffer(target, saved->framebuffer);
}

static GLenum indexed_enum(GLenum name, GLuint index)
{
    GLint value = 0;
    newer_gl.get_indexed(name, index, &value);
    return (GLenum)value;
}

static Blend read_blend_of(GLuint buffer)
{
    Blend blend = {.enabled = newer_gl.is_enabled_indexed(GL_BLEND, buffer)};
    GLint writes[4] = {0};
    newer_gl.get_indexed(GL_COLOR_WRITEMASK, buffer, writes);
    for (int i = 0; i < COUNT(writes); i++)
        blend.writes[i] = writes[i];
    if (newer_gl.blend_func_indexed) {
        blend.src_rgb = indexed_enum(GL_BLEND_SRC_RGB, buffer);
        blend.dst_rgb = indexed_enum(GL_BLEND_DST_RGB, buffer);
        blend.src_alpha = indexed_enum(GL_BLEND_SRC_ALPHA, buffer);
        blend.dst_alpha = indexed_enum(GL_BLEND_DST_ALPHA, buffer);
        blend.equation_rgb = indexed_enum(GL_BLEND_EQUATION_RGB, buffer);
        blend.equation_alpha = indexed_enum(GL_BLEND_EQUATION_ALPHA, buffer);
    }
    return blend;
}

static void enable_one(GLenum capability, GLuint index, bool enabled)
{
    if (enabled)
        newer_gl.enable_indexed(capability, index);
    else
        newer_gl.disable_indexed(capability, index);
}

/* Every buffer has been given the state of buffer 0, which is `first`. */
static void restore_blend_of(GLuint buffer, const Blend *blend, const Blend *first)
{
    const bool *writes = blend->writes;
    enable_one(GL_BLEND, buffer, blend->enabled);
    newer_gl.color_mask_indexed(buffer, writes[0], writes[1], writes[2], writes[3]);
    if (!newer_gl.blend_func_indexed)
        return;
    newer_gl.blend_func_indexed(buffer, blend->src_rgb, blend->dst_rgb, blend->src_alpha,
                                blend->dst_alpha);
    if (blend->equation_rgb != first->equation_rgb ||
        blend->equation_alpha != first->equation_alpha)
        newer_gl.blend_equation_indexed(buffer, blend->equation_rgb, blend->equation_alpha);
}

static void save_newer_state(SavedGl *saved)
{
    if (newer_gl.pixel_buffers) {
        saved->pack_buffer = gl_integer(GL_PIXEL_PACK_BUFFER_BINDING);
        saved->unpack_buffer = gl_integer(GL_PIXEL_UNPACK_BUFFER_BINDING);
    }
    for (int i = 0; i < PIXEL_TRANSFER_COUNT && newer_gl.pixel_transfer; i++)
        glGetFloatv(pixel_transfer[i], &saved->pixel_transfer[i]);
    if (newer_gl.polygon_mode)
        glGetIntegerv(GL_POLYGON_MODE, saved->polygon_modes);
    if (newer_gl.clip_control) {
        saved->clip_origin = gl_integer(GL_CLIP_ORIGIN);
        saved->clip_depth_mode = gl_integer(GL_CLIP_DEPTH_MODE);
    }
    for (int i = 0; i < newer_gl.switch_count; i++)
        saved->switches[i] = glIsEnabled(newer_gl.switches[i]);
    for (int i = 1; i < newer_gl.draw_buffers; i++)
        saved->blends[i] = read_blend_of(i);
    for (int i = 0; i < newer_gl.viewports; i++) {
        newer_gl.get_floats_indexed(GL_VIEWPORT, i, saved->viewports[i].box);
        newer_gl.get_indexed(GL_SCISSOR_BOX, i, saved->viewports[i].scissor_box);
        saved->viewports[i].scissor = newer_gl.is_enabled_indexed(GL_SCISSOR_TEST, i);
    }
}

void gl_save(SavedGl *saved)
{
    GLint view[4];
    glGetIntegerv(GL_VIEWPORT, view);
    *saved = (SavedGl){
        .viewport = {.x = view[0], .y = view[1], .width = view[2], .height = view[3]},
        .framebuffer = gl_integer(GL_FRAMEBUFFER_BINDING),
        .read_framebuffer = newer_gl.blit_framebuffer ? gl_integer(GL_READ_FRAMEBUFFER_BINDING) : 0,
        .renderbuffer = gl_integer(GL_RENDERBUFFER_BINDING),
        .program = gl_integer(GL_CURRENT_PROGRAM),
        .active_texture = gl_integer(GL_ACTIVE_TEXTURE),
        .dither = glIsEnabled(GL_DITHER),
        .polygon_offset = glIsEnabled(GL_POLYGON_OFFSET_FILL),
    };
    save_tests_and_blending(saved);
    save_vertex_input(saved);
    save_newer_state(saved);
    for (int i = 0; i < pixel_store_count(); i++)
        saved->pixel_store[i] = gl_integer(pixel_store[i]);
    for (int unit = COUNT(saved->textures) - 1; unit >= 0; unit--) {
        glActiveTexture(GL_TEXTURE0 + unit);
        saved->textures[unit] = gl_integer(GL_TEXTURE_BINDING_2D);
    }
    saved->sampler = newer_gl.bind_sampler ? gl_integer(GL_SAMPLER_BINDING) : 0;
    glActiveTexture(saved->active_texture);
}

static void restore_rasterizer(const SavedGl *saved)
{
    Rect view = saved->viewport;
    glViewport(view.x, view.y, view.width, view.height);
    for (int i = 0; i < newer_gl.viewports; i++)
        newer_gl.viewport_indexed(i, saved->viewports[i].box);
    for (int i = 0; i < newer_gl.switch_count; i++)
        if (saved->switches[i])
            glEnable(newer_gl.switches[i]);
    if (newer_gl.clip_control)
        newer_gl.clip_control(saved->clip_origin, saved->clip_depth_mode);
    if (!newer_gl.polygon_mode)
        return;
    newer_gl.polygon_mode(GL_FRONT_AND_BACK, saved->polygon_modes[0]);
    if (newer_gl.fixed_function) /* only there can the two faces differ */
        newer_gl.polygon_mode(GL_BACK, saved->polygon_modes[1]);
}

void gl_restore_inputs(const SavedGl *saved)
{
    /* Using a program again would reset its subroutines, and fails under transform feedback. */
    if (gl_integer(GL_CURRENT_PROGRAM) != saved->program)
        glUseProgram(saved->program);
    restore_vertex_input(saved);
    restore_rasterizer(saved);
    for (int unit = 0; unit < COUNT(saved->textures); unit++) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, saved->textures[unit]);
    }
    if (newer_gl.bind_sampler)
        newer_gl.bind_sampler(0, saved->sampler);
    glActiveTexture(saved->active_texture);
}

void gl_restore(const SavedGl *saved)
{
    gl_state_apply(&saved->state);
    for (int i = 1; i < newer_gl.draw_buffers; i++)
        restore_blend_of(i, &saved->blends[i], &saved->state.blend);
    for (int i = 1; i < newer_gl.viewports; i++) {
        newer_gl.scissor_indexed(i, saved->viewports[i].scissor_box);
        enable_one(GL_SCISSOR_TEST, i, saved->viewports[i].scissor);
    }
    apply_stencil(&saved->stencil);
    gl_set_enabled(GL_DITHER, saved->dither);
    gl_set_enabled(GL_POLYGON_OFFSET_FILL, saved->polygon_offset);

    glBindFramebuffer(GL_FRAMEBUFFER, saved->framebuffer);
    if (newer_gl.blit_framebuffer)
        glBindFramebuffer(GL_READ_FRAMEBUFFER, saved->read_framebuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, saved->renderbuffer);
    for (int i = 0; i < pixel_store_count(); i++)
        glPixelStorei(pixel_store[i], saved->pixel_store[i]);
    if (newer_gl.pixel_buffers) {
        glBindBuffer(GL_PIXEL_PACK_BUFFER, saved->pack_buffer);
        glBindBuffer(GL_PIXEL_UNPACK_BUFFER, saved->unpack_buffer);
    }
    gl_restore_inputs(saved);
}

void gl_plain_rasterizer(const SavedGl *saved)
{
    for (int i = 0; i < newer_gl.switch_count; i++)
        if (saved->switches[i])
            glDisable(newer_gl.switches[i]);
    if (newer_gl.clip_control)
        newer_gl.clip_control(GL_LOWER_LEFT, saved->clip_depth_mode);
    if (newer_gl.polygon_mode)
        newer_gl.polygon_mode(GL_FRONT_AND_BACK, GL_FILL);
}

void gl_plain_packing(void)
{
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    for (int i = 2; i < pixel_store_count(); i++)
        glPixelStorei(pixel_store[i], 0);
    if (newer_gl.pixel_buffers)
        glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
}

void gl_read_back(const SavedGl *saved, Rect box, GLenum format, GLenum type, void *pixels)
{
    int transfer_count = newer_gl.pixel_transfer ? PIXEL_TRANSFER_COUNT : 0;
    for (int i = 0; i < transfer_count; i++)
        newer_gl.pixel_transfer(pixel_transfer[i], i < PIXEL_SCALE_COUNT ? 1 : 0);
    glReadPixels(box.x, box.y, box.width, box.height, format, type, pixels);
    for (int i = 0; i < transfer_count; i++)
        newer_gl.pixel_transfer(pixel_transfer[i], saved->pixel_transfer[i]);
}

void gl_read_colors(const SavedGl *saved, Rect box, Colors colors)
{
    if (colors.bytes) {
        gl_read_back(saved, box, GL_RGBA, GL_UNSIGNED_BYTE, colors.bytes);
        return;
    }
    /* Whole floats are the one type that every GL can read from a float buffer. */
    size_t count = (size_t)box.width * (size_t)box.height;
    vec4s *floats = allocate(count, sizeof *floats);
    gl_read_back(saved, box, GL_RGBA, GL_FLOAT, floats);
    for (size_t i = 0; i < count; i++)
        colors.halves[i] = (HalfPixel){.r = half_from_float(floats[i].x),
                                       .g = half_from_float(floats[i].y),
                                       .b = half_from_float(floats[i].z),
                                       .a = half_from_float(floats[i].w)};
    free(floats);
}

Stencil stencil_in_bytes(Stencil stencil)
{
    for (int i = 0; i < COUNT(stencil.faces); i++) {
        stencil.faces[i].value_mask &= UINT8_MAX;
        stencil.faces[i].write_mask &= UINT8_MAX;
    }
    stencil.clear_value &= UINT8_MAX;
    return stencil;
}
