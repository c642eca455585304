#include "textures.h"

static void upload_filtered(GLuint *texture, const Image *image, unsigned flags)
{
    texture_upload(texture, image, flags);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
}

void upload_sprite(SpriteTextures *textures, const Image *image)
{
    /* Filtering averages neighbouring texels, the unseen black under alpha 0 among them. */
    upload_filtered(&textures->straight, image, TEXTURE_MIPMAPS);

    /* Multiplied by alpha before they are averaged, unseen texels count for nothing. */
    Image copy = image_copy(image);
    for (Pixel *p = copy.pixels; p < copy.pixels + copy.width * copy.height; p++)
        *p = (Pixel){(p->r * p->a + 127) / 255, (p->g * p->a + 127) / 255,
                     (p->b * p->a + 127) / 255, p->a};
    upload_filtered(&textures->premultiplied, &copy, TEXTURE_MIPMAPS);
    image_free(&copy);

    /* A texture that lacks the mipmaps which its filter asks for reads as opaque black. */
    upload_filtered(&textures->incomplete, image, TEXTURE_POWER_OF_TWO);
}

void upload_wires(SpriteTextures *textures)
{
    enum { SIDE = 256, PITCH = 16, THICK = 3 };
    static Pixel texels[SIDE * SIDE];
    for (int i = 0; i < COUNT(texels); i++)
        texels[i] = (Pixel){255, 150, 40, i % PITCH < THICK || i / SIDE % PITCH < THICK ? 255 : 0};
    upload_sprite(textures, &(Image){SIDE, SIDE, texels});
}
