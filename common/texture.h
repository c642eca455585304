/* Images to textures. Filters and wrapping are the demo's to set. */
#pragma once

#include "load/image.h"

#include <glad/gles2.h>

typedef enum {
    /* Adds what glGenerateMipmap would: copies of half the size, a quarter, and so on. ES 2.0 and
     * WebGL 1 draw black when a texture has mipmaps or repeats, unless its sides are powers of two,
     * so the image is first resampled if they are not. */
    TEXTURE_MIPMAPS = 1,
    /* v = 0 is the image's bottom instead of its top, like UNPACK_FLIP_Y_WEBGL. */
    TEXTURE_FLIP_Y = 2,
} TextureFlags;

/* Fills the texture, creating it if it is 0, and leaves it bound. An image larger than GL allows is
 * scaled down. */
void texture_upload(GLuint *texture, const Image *image, unsigned flags);

typedef struct {
    GLenum stored, given, type;
} TexelFormat;

#define BYTES_OF(format) ((TexelFormat){format, format, GL_UNSIGNED_BYTE})

/* Likewise for a picture that is read pixel for pixel: unfiltered, clamped and never resampled, but
 * padded to texture_side(). The texels may be NULL. */
void texture_store(GLuint *texture, int width, int height, TexelFormat format, const void *texels);

/* The side itself, or the next power of two where GL takes nothing else. */
int texture_side(int side);
