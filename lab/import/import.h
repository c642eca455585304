/* The models and images that users bring. Errors give the cause, and leave out the file's name. */
#pragma once

#include "load/geometry.h"
#include "load/image.h"

typedef struct {
    Geometry geometry;   /* materials' colours and opacities are in its vertices */
    Image texture;       /* the one it wears, if that was wanted */
    Message left_out;    /* a list, or "" */
    Message *paths_read; /* an stb_ds array: the other files that it is made of */
} ImportedModel;

/* By the name's extension: OBJ, glTF, GLB, STL or PLY, and anything else as JSON. */
bool import_model(const char *path, bool want_texture, ImportedModel *imported, Message *error);

bool import_image(const char *path, Image *image, Message *error);
