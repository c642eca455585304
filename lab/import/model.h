/* A model while it is being read, whatever its format. */
#pragma once

#include "load/geometry.h"
#include "load/parts.h"

enum { MAX_MODEL_TRIANGLES = 5000000 };

/* Zero it before its first use. */
typedef struct {
    Geometry geometry;
    ModelPart *parts; /* an stb_ds array */
    /* Positions count from the first one read: far from 0, a float is too coarse for a shape. */
    double origin[3];
    bool has_origin;
    Message left_out; /* what the file has and the geometry cannot hold, as a list */
} Model;

/* From the file's position to the vertex, and back. */
void model_place(Model *model, Vertex *vertex, const double position[3]);
void model_position(const Model *model, const Vertex *vertex, double position[3]);

/* Cuts a face of three or more placed vertices into triangles. It may be concave. */
bool model_add_polygon(Model *model, const uint32_t *corners, int count, Message *error);

/* No image, and the vertices' alpha blends: what every format means unless it says more. */
extern const ModelPart plain_part;

/* Gives this look to the indices from the end of the last part up to `end`. */
void model_end_part(Model *model, ModelPart look, int end);

void model_free(Model *model);

bool model_size_allowed(double triangles, Message *error);
void model_leave_out(Model *model, const char *what);

/* The last step: fits and completes what was read, or frees it if that failed. */
bool model_finish(bool read, Model *model, Message *error);
