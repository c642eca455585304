/* Stencil buffers and depth textures, with which the inspector reads a frame's fragments. Each
 * function makes one, attaches it to the bound framebuffer and returns it. */
#pragma once

#include <glad/gles2.h>
#include <stdbool.h>

/* From an extension, so not in ES 2.0's header. */
enum { DEPTH_COMPONENT24 = 0x81A6 };

/* A renderbuffer. It has 24 bits of depth as well, where GL can pack the two together. */
GLuint attach_stencil_buffer(int width, int height);

GLuint attach_depth_texture(int width, int height, bool with_stencil);
