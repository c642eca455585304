/* All that the inspector's own drawing may change in a context, so that it can be put back. */
#pragma once

#include "glsl.h"
#include "inspector/capture/gl_state.h"

/* What ES 3 and desktop GL 3 add. All are NULL on our own contexts, which use none of it. */
typedef struct {
    void(GLAD_API_PTR *bind_vertex_array)(GLuint array);
    void(GLAD_API_PTR *gen_vertex_arrays)(GLsizei count, GLuint *arrays);
    void(GLAD_API_PTR *bind_sampler)(GLuint unit, GLuint sampler);
    void(GLAD_API_PTR *polygon_mode)(GLenum face, GLenum mode);
    void(GLAD_API_PTR *blit_framebuffer)(GLint, GLint, GLint, GLint, GLint, GLint, GLint, GLint,
                                         GLbitfield, GLenum);
    void(GLAD_API_PTR *get_indexed)(GLenum name, GLuint buffer, GLint *value); /* GL 4.0, ES 3.2 */
    void(GLAD_API_PTR *blend_func_indexed)(GLuint buffer, GLenum, GLenum, GLenum, GLenum);
    GLboolean(GLAD_API_PTR *is_enabled_indexed)(GLenum capability, GLuint buffer);
    void(GLAD_API_PTR *switch_indexed[2])(GLenum capability, GLuint buffer); /* off, on */
    bool pixel_buffers, core;
    GLuint with_stencil; /* a framebuffer: the stencil reference reads as 0 without one */
} NewerGl;

extern NewerGl newer_gl;

enum { READ_FRAMEBUFFER = 0x8CA8, DRAW_FRAMEBUFFER = 0x8CA9 };

typedef struct {
    GlState state;
    GLint framebuffer, read_framebuffer, renderbuffer, viewport[4];
    GLint program, vertex_array, array_buffer, index_buffer;
    GLint active_texture, textures[2], sampler;
    GLint stencil[2][7], clear_stencil, polygon_mode, pixel_buffers[2], pixel_store[5];
    GLint other_blends[3][5]; /* of draw buffers 1 to 3: the factors, and whether it is on */
    bool stencil_test, dither, polygon_offset;
    struct {
        GLint enabled, buffer, size, type, normalized, stride;
        void *pointer;
    } attributes[ATTRIBUTE_COUNT];
} SavedGl;

void gl_save(SavedGl *saved);
void gl_restore(const SavedGl *saved);

/* Undoes whatever would change the meaning of glReadPixels or glTexImage2D. */
void gl_plain_pixel_transfers(void);
