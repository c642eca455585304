/* The framebuffer that someone else's program draws into: what it is made of, and what it holds. */
#pragma once

#include "inspector/capture/capture.h"

/* One buffer, as GL knows it. */
typedef struct {
    GLint type; /* GL_TEXTURE, GL_RENDERBUFFER, GL_FRAMEBUFFER_DEFAULT, or GL_NONE */
    GLint name, level, face, layer;
    GLint width, height; /* 0 if GL cannot be asked */
    GLint format;
} Attachment;

typedef struct {
    GLuint framebuffer;
    GLenum color_point; /* where the colour buffer is attached, such as GL_COLOR_ATTACHMENT0 */
    Attachment color, depth, stencil;
    bool is_srgb, is_layered;
} BoundTarget;

bool attachment_equal(const Attachment *a, const Attachment *b);

/* The framebuffer bound for drawing, with its draw buffer 0; or for reading, with its read buffer.
 */
BoundTarget target_drawn_into(void);
BoundTarget target_read_from(void);

/* An empty pass for the target that is drawn into. Its buffers have no numbers yet. */
Pass pass_of_target(const BoundTarget *target, int window_width, int window_height);

/* Whether GL would now blend in linear light, and store sRGB. */
bool target_encodes_srgb(const BoundTarget *target);

/* What its colour buffer holds now, thinned to at most `longest_side`. It need not be bound. The
 * picture has no colours if they cannot be read. */
Picture target_picture(const BoundTarget *target, const Pass *pass, int longest_side);
