/* Images to textures; demos/quads.c does the same by hand. Filters and wrapping are the demo's. */
#pragma once

#include "load/image.h"

#include <glad/gles2.h>

typedef enum {
    /* ES 2.0 and WebGL 1 draw black when a texture has mipmaps or repeats, unless its sides are
     * powers of two. This resamples an image whose sides are not. */
    TEXTURE_POWER_OF_TWO = 1,
    /* v = 0 is the image's bottom instead of its top, like UNPACK_FLIP_Y_WEBGL. */
    TEXTURE_FLIP_Y = 2,
    /* As TEXTURE_POWER_OF_TWO, followed by glGenerateMipmap. */
    TEXTURE_MIPMAPS = 4,
} TextureFlags;

/* Fills the texture, creating it if it is 0, and leaves it bound: unfiltered and clamped. */
void texture_upload(GLuint *texture, const Image *image, unsigned flags);

typedef struct {
    GLenum stored, given, type;
} TexelFormat;

#define BYTES_OF(format) ((TexelFormat){format, format, GL_UNSIGNED_BYTE})

/* Likewise for texels of any format, which may be NULL. */
void texture_store(GLuint *texture, int width, int height, TexelFormat format, const void *texels);
