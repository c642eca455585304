/* The materials of an OBJ file. */
#pragma once

#include "lab/import/reading.h"

typedef struct {
    char *key; /* its name */
    vec4s color;
    char *texture; /* or NULL */
} Material;

/* Adds to an stb_ds hash map of them. A file that is missing is only noted as left out. */
bool read_mtl(Reading *reading, const char *name, Material **materials, Message *error);
