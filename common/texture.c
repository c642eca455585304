#include "texture.h"

#include "gl_features.h"

static int power_of_two_from(int side)
{
    int power = 1;
    while (power < side)
        power *= 2;
    return power;
}

int texture_side(int side)
{
    return gl_features.any_texture_size ? side : power_of_two_from(side);
}

static int usable_side(int side, unsigned flags)
{
    side = flags & TEXTURE_MIPMAPS ? power_of_two_from(side) : texture_side(side);
    return side < gl_features.max_texture_size ? side : gl_features.max_texture_size;
}

static void bind_plain(GLuint *texture)
{
    if (!*texture)
        glGenTextures(1, texture);
    glBindTexture(GL_TEXTURE_2D, *texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

static Pixel average(Pixel a, Pixel b, Pixel c, Pixel d)
{
    return (Pixel){(a.r + b.r + c.r + d.r + 2) / 4, (a.g + b.g + c.g + d.g + 2) / 4,
                   (a.b + b.b + c.b + d.b + 2) / 4, (a.a + b.a + c.a + d.a + 2) / 4};
}

/* By hand, because llvmpipe's glGenerateMipmap compiles a shader first, which takes half as long
 * as the whole rest of a demo's launch. */
static void upload_mipmaps(const Image *image, int level)
{
    if (image->width == 1 && image->height == 1)
        return;
    Image half = {0};
    image_reshape(&half, (image->width + 1) / 2, (image->height + 1) / 2);
    int right = image->width > 1, below = image->height > 1 ? image->width : 0;
    for (int y = 0; y < half.height; y++)
        for (int x = 0; x < half.width; x++) {
            const Pixel *p = image->pixels + 2 * y * image->width + 2 * x;
            half.pixels[y * half.width + x] = average(p[0], p[right], p[below], p[below + right]);
        }
    glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA, half.width, half.height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, half.pixels);
    upload_mipmaps(&half, level + 1);
    image_free(&half);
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

    if (changed.pixels)
        image = &changed;

    /* Always RGBA, so every row is a multiple of the four bytes that GL expects. */
    bind_plain(texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image->pixels);
    if (flags & TEXTURE_MIPMAPS)
        upload_mipmaps(image, 1);
    image_free(&changed);
}

void texture_store(GLuint *texture, int width, int height, TexelFormat format, const void *texels)
{
    bind_plain(texture);
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format.stored, texture_side(width), texture_side(height),
                 0, format.given, format.type, NULL);
    if (!texels)
        return;
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, height, format.given, format.type, texels);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
}
