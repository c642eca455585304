/* The readers behind import.c. */
#pragma once

#include "load/bytes.h"
#include "load/geometry.h"

/* Adds to the geometry what the file holds, as it stands. */
bool model_read_with_assimp(const char *path, Geometry *geometry, Message *error);

bool ply_is_whole(Bytes file, Message *error);
