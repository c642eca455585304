/* Models in the teapot tutorial's JSON layout. lab/import reads other layouts and formats.
 *
 *     {"vertexPositions": [x, y, z, ...], "vertexNormals": [x, y, z, ...],
 *      "vertexTextureCoords": [u, v, ...], "indices": [a, b, c, ...]}
 *
 * Normals and UVs may be left out, and "vertexColors": [r, g, b, a, ...] may be added. */
#pragma once

#include "load/bytes.h"
#include "load/geometry.h"

/* The result is fitted into a ball of radius 1. */
bool model_parse(Bytes file, Geometry *geometry, Message *error);
