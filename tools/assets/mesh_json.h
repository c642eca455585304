// Saves a mesh as JSON: one flat array for each attribute, and one of indices.
#ifndef MESH_JSON_H
#define MESH_JSON_H

#include "grid_mesh.h"

// Fewer decimals make a smaller file; finer meshes need more to keep their vertices apart.
// On failure, says why on stderr and returns false.
bool mesh_json_write(const char *path, const GridMesh *mesh, int decimals);

#endif
