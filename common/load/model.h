/* Model files to geometry: fitted to the unit sphere, with normals, UVs and colours. */
#pragma once

#include "load/file.h"
#include "load/geometry.h"

/* By the name's extension: OBJ, glTF, GLB, STL and PLY through assimp, anything else as JSON. */
bool model_load(const char *path, Geometry *geometry, Message *error);

bool model_parse(Bytes json, Geometry *geometry, Message *error);

/* The two readers behind those. They add to the geometry what the file holds, as it stands. */
bool model_read_json(Bytes file, Geometry *geometry, Message *error);
bool model_read_with_assimp(const char *path, Geometry *geometry, Message *error);

bool ply_is_whole(Bytes file, Message *error);
