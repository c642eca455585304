/* The models and images that users bring. Errors give the cause, and leave out the file's name. */
#pragma once

#include "lab/import/model_source.h"
#include "load/geometry.h"
#include "load/parts.h"

typedef struct {
    Geometry geometry;   /* materials' colours and opacities are in its vertices */
    ModelParts parts;    /* at least one; each has an image of the model's, or is plain */
    bool has_own_look;   /* it has materials, colours or an image */
    Message left_out;    /* a list, or "" */
    Message *paths_read; /* an stb_ds array: the other files that it is made of */
} ImportedModel;

/* By the name's extension: OBJ, glTF, GLB, STL or PLY, and anything else as JSON. */
bool import_model(const char *path, bool want_images, ImportedModel *imported, Message *error);
bool import_model_from(ModelSource source, bool want_images, ImportedModel *imported,
                       Message *error);

void imported_model_free(ImportedModel *imported);

bool import_image(const char *path, Image *image, Message *error);
bool is_named_like_image(const char *path);
