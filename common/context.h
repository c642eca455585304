/* A GL context's functions, and what it offers beyond plain ES 2.0. */
#pragma once

#include "load/message.h"

#include <glad/gles2.h>

typedef enum { GL_API_ES, GL_API_WEB, GL_API_DESKTOP } GlApi;

/* ES, WebGL and desktop GL each have their own names for these. */
typedef struct {
    GlApi api;
    bool large_indices;     /* GL_UNSIGNED_INT in glDrawElements */
    bool depth24;           /* a 24-bit depth renderbuffer */
    bool depth_stencil;     /* 24 bits of depth and 8 of stencil in one buffer */
    bool depth_textures;    /* depth that a shader can read */
    bool half_float_colors; /* a colour target that holds more than 0..1 */
    int max_texture_size;
    int max_target_size;
} GlFeatures;

extern GlFeatures gl_features;

/* The first thing to do with a new context. On desktop GL 2.1 it also supplies the bits of ES 2.0
 * that are missing. */
bool context_load(GlApi api, GLADloadfunc load, Message *error);

bool gl_has_extension(const char *name);

/* What to say when no API gives a context. */
#define NO_DRIVER "no OpenGL driver works; install one (Debian: libegl-mesa0 and libgl1-mesa-dri)"
