/* The textures that the parts of a model wear. Filters and wrapping are the demo's. */
#pragma once

#include "load/parts.h"

#include <glad/gles2.h>

typedef struct {
    GLuint *of_image;
    int count;
    GLuint white; /* for plain parts: multiplying by white changes no colour */
} PartTextures;

/* Replaces the textures with those of this model. They have mipmaps, and may repeat. */
void part_textures_upload(PartTextures *textures, const ModelParts *parts);

GLuint part_texture(const PartTextures *textures, const ModelPart *part, GLuint demo_texture);
