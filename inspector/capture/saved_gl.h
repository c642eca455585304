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
    bool pixel_buffers, core;
} NewerGl;

extern NewerGl newer_gl;

enum { READ_FRAMEBUFFER = 0x8CA8, DRAW_FRAMEBUFFER = 0x8CA9 };

typedef struct {
    GlState state;
    GLint framebuffer, read_framebuffer, renderbuffer, viewport[4];
    GLint program, vertex_array, array_buffer, index_buffer;
    GLint active_texture, textures[2], sampler;
    GLint stencil[2][7], clear_stencil, polygon_mode, pixel_buffers[2], pixel_store[5];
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
