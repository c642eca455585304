#include "texture.h"

/* Upwards, except that a large image is not doubled for the sake of a few texels. */
static int power_of_two_from(int side)
{
    int power = 1;
    while (power < side)
        power *= 2;
    return power > 2048 && side < power / 8 * 5 ? power / 2 : power;
}

void texture_store(GLuint *texture, int width, int height, TexelFormat format, const void *texels)
{
    if (!*texture)
        glGenTextures(1, texture);
    glBindTexture(GL_TEXTURE_2D, *texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1); /* GL would expect each row padded to four bytes */
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format.stored, width, height, 0, format.given,
                 format.type, texels);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
}

void texture_upload(GLuint *texture, const Image *image, unsigned flags)
{
    bool round_up = flags & (TEXTURE_POWER_OF_TWO | TEXTURE_MIPMAPS);
    int width = round_up ? power_of_two_from(image->width) : image->width;
    int height = round_up ? power_of_two_from(image->height) : image->height;
    Image changed = {0};
    if (width != image->width || height != image->height)
        changed = image_scaled(image, width, height);
    else if (flags & TEXTURE_FLIP_Y)
        changed = image_copy(image);
    if (flags & TEXTURE_FLIP_Y)
        image_flip(&changed);

    texture_store(texture, width, height, BYTES_OF(GL_RGBA),
                  changed.pixels ? changed.pixels : image->pixels);
    if (flags & TEXTURE_MIPMAPS)
        glGenerateMipmap(GL_TEXTURE_2D);
    image_free(&changed);
}
