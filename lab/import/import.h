/* The models and images that users bring. Errors give the cause, and leave out the file's name. */
#pragma once

#include "load/geometry.h"
#include "load/image.h"

/* By the name's extension: OBJ, glTF, GLB, STL or PLY, and anything else as JSON. */
bool import_model(const char *path, Geometry *geometry, Message *error);

bool import_image(const char *path, Image *image, Message *error);
