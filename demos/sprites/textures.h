/* One image, uploaded in three ways. */
#pragma once

#include "demo.h"

typedef struct {
    GLuint straight, premultiplied, incomplete;
} SpriteTextures;

void upload_sprite(SpriteTextures *textures, const Image *image);

/* A mesh of thin wires, which cover a third of it. */
void upload_wires(SpriteTextures *textures);
