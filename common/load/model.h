/* JSON models to geometry: fitted to the unit sphere, with normals, UVs and colours. */
#pragma once

#include "load/bytes.h"
#include "load/geometry.h"

bool model_parse(Bytes file, Geometry *geometry, Message *error);

/* The last step for any format: fits and completes what was read, or frees it if that failed. */
bool model_finish(bool read, Geometry *geometry, Message *error);
