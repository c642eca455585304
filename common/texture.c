#include "texture.h"

#include "gl_features.h"

static int usable_side(int side, unsigned flags)
{
    int power = 1;
    while (power < side)
        power *= 2;
    if (flags & TEXTURE_POWER_OF_TWO)
        side = power;
    return side < gl_features.max_texture_size ? side : gl_features.max_texture_size;
}

void texture_bind_plain(GLuint *texture)
{
    if (!*texture)
        glGenTextures(1, texture);
    glBindTexture(GL_TEXTURE_2D, *texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void texture_upload(GLuint *texture, const Image *image, unsigned flags)
{
    int width = usable_side(image->width, flags), height = usable_side(image->height, flags);
    Image changed = {0};
    if (width != image->width || height != image->height)
        changed = image_scaled(image, width, height);
    else if (flags & TEXTURE_FLIP_Y)
        changed = image_copy(image);
    if (flags & TEXTURE_FLIP_Y)
        image_flip(&changed);

    /* Always RGBA, so every row is a multiple of the four bytes that GL expects. */
    texture_bind_plain(texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 changed.pixels ? changed.pixels : image->pixels);
    image_free(&changed);
}
