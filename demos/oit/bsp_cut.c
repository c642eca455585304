#include "bsp_cut.h"

#include <stb_ds.h>
#include <string.h>

enum { RECENT_EDGES = 4096 };

Cutter cutter_start(const Geometry *geometry)
{
    Cutter cutter = {.recent_edges = allocate(RECENT_EDGES, sizeof(CutEdge))};
    for (int i = 0; i < geometry->vertex_count; i++)
        arrput(cutter.vertices, geometry->vertices[i]);
    return cutter;
}

Polygon cutter_add_triangle(Cutter *cutter, const uint32_t indices[3])
{
    int first = (int)arrlen(cutter->corners);
    Corner *corners = arraddnptr(cutter->corners, 3);
    for (int i = 0; i < 3; i++)
        corners[i] = (Corner){cutter->vertices[indices[i]].position, indices[i]};
    vec3s normal = glms_cross(glms_vec3_sub(corners[1].position, corners[0].position),
                              glms_vec3_sub(corners[2].position, corners[0].position));
    return (Polygon){plane_through(corners[0].position, normal), first, 3};
}

/* Always from the end in front to the end behind, so that the two polygons along an edge get the
 * very same point and no crack opens. Usually they get the same vertex too. */
static Corner cut_edge(Cutter *cutter, Corner front, Corner back, vec4s plane, int plane_number)
{
    CutEdge *edge = &cutter->recent_edges[(front.vertex * 61 + back.vertex) % RECENT_EDGES];
    if (edge->plane_number != plane_number || edge->ends[0] != front.vertex ||
        edge->ends[1] != back.vertex) {
        *edge = (CutEdge){
            {front.vertex, back.vertex}, (uint32_t)arrlen(cutter->vertices), plane_number};
        float above = height_above(plane, front.position);
        float t = above / (above - height_above(plane, back.position));
        Vertex a = cutter->vertices[front.vertex], b = cutter->vertices[back.vertex];
        Vertex between = {glms_vec3_lerp(a.position, b.position, t),
                          glms_vec3_lerp(a.normal, b.normal, t), glms_vec2_lerp(a.uv, b.uv, t),
                          glms_vec4_lerp(a.color, b.color, t)};
        arrput(cutter->vertices, between);
    }
    return (Corner){cutter->vertices[edge->vertex].position, edge->vertex};
}

void cutter_cut(Cutter *cutter, Polygon polygon, vec4s plane, int plane_number, Polygon halves[2])
{
    for (Side side = BEHIND; side <= IN_FRONT; side++) {
        halves[side] = (Polygon){polygon.plane, (int)arrlen(cutter->corners), 0};
        for (int i = 0; i < polygon.count; i++) {
            Corner from = cutter->corners[polygon.first + i];
            Corner to = cutter->corners[polygon.first + (i + 1) % polygon.count];
            float start = height_above(plane, from.position),
                  end = height_above(plane, to.position);
            if (side == IN_FRONT ? start >= -OVERHANG : start <= OVERHANG)
                arrput(cutter->corners, from);
            if (fminf(start, end) < -OVERHANG && fmaxf(start, end) > OVERHANG) {
                Corner crossing = cut_edge(cutter, start > 0 ? from : to, start > 0 ? to : from,
                                           plane, plane_number);
                arrput(cutter->corners, crossing);
            }
        }
        halves[side].count = (int)arrlen(cutter->corners) - halves[side].first;
    }
    cutter->cuts++;
}

Geometry cutter_finish(Cutter *cutter)
{
    Geometry geometry = {0};
    int count = (int)arrlen(cutter->vertices);
    if (count > 0)
        memcpy(geometry_add_vertices(&geometry, count), cutter->vertices, count * sizeof(Vertex));
    arrfree(cutter->vertices);
    arrfree(cutter->corners);
    free(cutter->recent_edges);
    return geometry;
}
