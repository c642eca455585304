/* The materials of an OBJ file. */
#pragma once

#include "lab/import/reading.h"

typedef struct {
    char *name; /* or NULL */
    vec2s offset, scale;
    bool clamps;
} ColorMap;

typedef struct {
    char *key; /* its name */
    bool is_defined;
    vec4s color;
    ColorMap map;
} Material;

/* Its place in an stb_ds hash map of them. A face may name a material before any file has defined
 * it, so a new name gets a white one. */
int material_named(Material **materials, const char *name);

/* Adds to that map. A file that is missing, or a line that is not understood, is only noted as left
 * out: the shape is still worth seeing. */
void read_mtl(Reading *reading, const char *name, Material **materials);
