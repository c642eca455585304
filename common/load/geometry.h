/* Triangles in memory. parts.h says which of them wear which image. */
#pragma once

#include "load/message.h"

#include <cglm/struct.h>

typedef struct {
    vec3s position;
    vec3s normal;
    vec2s uv;
    vec4s color;
} Vertex;

/* Three indices a triangle, counter-clockwise seen from the front. */
typedef struct {
    Vertex *vertices;
    int vertex_count;
    uint32_t *indices;
    int index_count;
} Geometry;

/* Each returns the room that it added at the end. New vertices are white and have neither a
 * normal nor a UV yet. */
Vertex *geometry_add_vertices(Geometry *geometry, int count);
uint32_t *geometry_add_indices(Geometry *geometry, int count);

void geometry_free(Geometry *geometry);

/* Centres the bounding box on the origin and puts the farthest vertex at distance 1. */
bool geometry_fit(Geometry *geometry, Message *error);

/* Gives a normal and a UV to each vertex that lacks one. */
void geometry_complete(Geometry *geometry);
