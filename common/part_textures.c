#include "part_textures.h"

#include "load/allocate.h"
#include "texture.h"

#include <stdlib.h>

void part_textures_upload(PartTextures *textures, const ModelParts *parts)
{
    glDeleteTextures(textures->count, textures->of_image);
    free(textures->of_image);
    textures->count = parts->image_count;
    textures->of_image = allocate((size_t)textures->count, sizeof(GLuint));
    for (int i = 0; i < textures->count; i++)
        texture_upload(&textures->of_image[i], &parts->images[i], TEXTURE_MIPMAPS);

    Pixel white = {255, 255, 255, 255};
    texture_upload(&textures->white, &(Image){1, 1, &white}, 0);
}

GLuint part_texture(const PartTextures *textures, const ModelPart *part, GLuint demo_texture)
{
    if (part->image == PART_WEARS_DEMO_TEXTURE)
        return demo_texture;
    return part->image == PART_IS_PLAIN ? textures->white : textures->of_image[part->image];
}
