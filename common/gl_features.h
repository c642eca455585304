/* What this GL offers beyond plain ES 2.0. ES, WebGL and desktop GL each name it differently. */
#pragma once

#include <glad/gles2.h>
#include <stdbool.h>

typedef enum { GL_API_ES, GL_API_WEB, GL_API_DESKTOP } GlApi;

typedef struct {
    GlApi api;
    bool large_indices;     /* GL_UNSIGNED_INT in glDrawElements */
    bool depth24;           /* a 24-bit depth renderbuffer */
    bool depth_stencil;     /* 24 bits of depth and 8 of stencil in one renderbuffer */
    bool depth_textures;    /* depth that a shader can read */
    bool half_float_colors; /* a colour target that holds more than 0..1 */
    bool any_texture_size;  /* as ES 2.0 promises, if clamped and without mipmaps */
    int max_texture_size;
    int max_target_size;
} GlFeatures;

extern GlFeatures gl_features;

/* Call once a context is current. */
void gl_features_detect(GlApi api);

bool gl_has_extension(const char *name);
