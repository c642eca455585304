/* Meshes in the JSON layouts that WebGL tutorials use. */
#pragma once

#include "lab/import/json.h"
#include "lab/import/model.h"

/* Adds the mesh that this object holds. */
bool model_read_mesh(const Json *json, const Token *mesh, Model *model, Message *error);

enum { MESH_POSITIONS, MESH_NORMALS, MESH_UVS, MESH_COLORS, MESH_INDICES, MESH_ARRAYS };

/* Likewise, where the caller knows which arrays are which. Each key is for errors; a token is NULL
 * if the mesh has no such array. */
bool model_read_arrays(const Json *json, const char *const keys[MESH_ARRAYS],
                       const Token *const tokens[MESH_ARRAYS], Model *model, Message *error);
