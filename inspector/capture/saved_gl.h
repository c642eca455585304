/* All that the inspector's own drawing may change in a context, so that it can be put back. */
#pragma once

#include "glsl.h"
#include "inspector/capture/capture.h"
#include "inspector/capture/newer_gl.h"

enum { PIXEL_STORE_COUNT = 6, PIXEL_TRANSFER_COUNT = 14 };

typedef struct {
    GLint enabled, buffer, size, type, normalized, stride;
    void *pointer;
} SavedAttribute;

typedef struct {
    GLfloat box[4];
    GLint scissor_box[4];
    bool scissor;
} SavedViewport;

typedef struct {
    GlState state;
    Stencil stencil;
    Rect viewport;
    GLint framebuffer, read_framebuffer, renderbuffer;
    GLint program, vertex_array, array_buffer, index_buffer;
    GLint active_texture, textures[2], sampler;
    SavedAttribute attributes[ATTRIBUTE_COUNT];
    bool dither, polygon_offset;
    GLint pixel_store[PIXEL_STORE_COUNT];

    /* Only other people's contexts have the rest. */
    GLint pack_buffer, unpack_buffer;
    GLfloat pixel_transfer[PIXEL_TRANSFER_COUNT];
    GLint polygon_modes[2], clip_origin, clip_depth_mode;
    bool switches[MAX_SWITCHES];
    Blend blends[MAX_DRAW_BUFFERS];
    SavedViewport viewports[MAX_VIEWPORTS];
} SavedGl;

void gl_save(SavedGl *saved);
void gl_restore(const SavedGl *saved);

/* Only what makes a draw's fragments: its program, vertices, textures and rasterizer. */
void gl_restore_inputs(const SavedGl *saved);

/* Turns off whatever would move, cut or recolour a draw or a read of our own. */
void gl_plain_rasterizer(const SavedGl *saved);

/* Undoes whatever would change where glReadPixels puts its pixels. */
void gl_plain_packing(void);

/* glReadPixels, without the scale and bias that fixed-function GL may apply. */
void gl_read_back(const SavedGl *saved, Rect box, GLenum format, GLenum type, void *pixels);

/* Likewise, as bytes or as half floats: whichever `colors` has room for. */
void gl_read_colors(const SavedGl *saved, Rect box, Colors colors);

/* As a capture keeps it: with the eight bits of each mask that a stencil buffer has. */
Stencil stencil_in_bytes(Stencil stencil);
