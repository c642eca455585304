/* Cuts polygons in two, and keeps the vertices that this adds. */
#pragma once

#include "bsp_plane.h"

typedef struct {
    uint32_t ends[2], vertex;
    int plane_number;
} CutEdge;

typedef struct {
    Vertex *vertices; /* stb_ds arrays */
    Corner *corners;
    CutEdge *recent_edges;
    int cuts;
} Cutter;

Cutter cutter_start(const Geometry *geometry);
Polygon cutter_add_triangle(Cutter *cutter, const uint32_t indices[3]);

/* For a polygon that is ACROSS the plane. Each plane has a number of its own. */
void cutter_cut(Cutter *cutter, Polygon polygon, vec4s plane, int plane_number, Polygon halves[2]);

/* Frees the cutter and returns every vertex, old and new. */
Geometry cutter_finish(Cutter *cutter);
