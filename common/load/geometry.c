#include "load/geometry.h"

#include "load/allocate.h"

#include <stdlib.h>

/* Room comes in steps of up to an eighth, so that adding one thing at a time stays quick. */
static size_t room_for(int count)
{
    size_t step = 16;
    while (16 * step < (size_t)count)
        step *= 2;
    return ((size_t)count + step - 1) / step * step;
}

static void *grown(void *items, int *count, int more, size_t size)
{
    size_t room = room_for(*count);
    *count += more;
    return items && (size_t)*count <= room ? items : reallocate(items, room_for(*count), size);
}

Vertex *geometry_add_vertices(Geometry *geometry, int count)
{
    geometry->vertices = grown(geometry->vertices, &geometry->vertex_count, count, sizeof(Vertex));
    Vertex *added = geometry->vertices + geometry->vertex_count - count;
    for (int i = 0; i < count; i++)
        added[i] = (Vertex){.uv = {{NAN, NAN}}, .color = {{1, 1, 1, 1}}};
    return added;
}

uint32_t *geometry_add_indices(Geometry *geometry, int count)
{
    geometry->indices = grown(geometry->indices, &geometry->index_count, count, sizeof(uint32_t));
    return geometry->indices + geometry->index_count - count;
}

void geometry_free(Geometry *geometry)
{
    free(geometry->vertices);
    free(geometry->indices);
    *geometry = (Geometry){0};
}

/* In double, because the square of a large float is no float. */
static double length_from(vec3s point, const double origin[3])
{
    double x = point.x - origin[0], y = point.y - origin[1], z = point.z - origin[2];
    return sqrt(x * x + y * y + z * z);
}

bool geometry_fit(Geometry *geometry, Message *error)
{
    if (geometry->index_count == 0)
        return fail(error, "the model has no triangles");

    Vertex *vertices = geometry->vertices;
    vec3s low = vertices[0].position, high = low;
    for (int i = 0; i < geometry->vertex_count; i++) {
        low = glms_vec3_minv(low, vertices[i].position);
        high = glms_vec3_maxv(high, vertices[i].position);
    }
    double center[3], radius = 0;
    for (int axis = 0; axis < 3; axis++)
        center[axis] = ((double)low.raw[axis] + high.raw[axis]) / 2;
    for (int i = 0; i < geometry->vertex_count; i++)
        radius = fmax(radius, length_from(vertices[i].position, center));
    if (radius == 0)
        return fail(error, "all of the model's vertices are at one point");

    for (int i = 0; i < geometry->vertex_count; i++)
        for (int axis = 0; axis < 3; axis++)
            vertices[i].position.raw[axis] =
                (float)((vertices[i].position.raw[axis] - center[axis]) / radius);
    return true;
}

static vec3s unit_or(vec3s direction, vec3s otherwise)
{
    double length = length_from(direction, (double[3]){0});
    if (length == 0)
        return otherwise;
    return (vec3s){{direction.x / length, direction.y / length, direction.z / length}};
}

void geometry_complete(Geometry *geometry)
{
    /* A cross product is as long as its triangle is large, so large triangles count for more. */
    Vertex *vertices = geometry->vertices;
    vec3s *sums = allocate((size_t)geometry->vertex_count, sizeof(vec3s));
    for (int i = 0; i < geometry->index_count; i += 3) {
        const uint32_t *corners = geometry->indices + i;
        vec3s a = vertices[corners[0]].position;
        vec3s normal = glms_cross(glms_vec3_sub(vertices[corners[1]].position, a),
                                  glms_vec3_sub(vertices[corners[2]].position, a));
        for (int k = 0; k < 3; k++)
            sums[corners[k]] = glms_vec3_add(sums[corners[k]], normal);
    }

    for (int i = 0; i < geometry->vertex_count; i++) {
        vertices[i].normal = unit_or(vertices[i].normal, unit_or(sums[i], GLMS_ZUP));
        /* Projected at a slant, so that no side of a box is seen edge-on and smeared. */
        vec3s p = vertices[i].position;
        if (isnan(vertices[i].uv.x))
            vertices[i].uv = (vec2s){{0.5f + p.x - 0.5f * p.z, 0.5f - p.y + 0.3f * p.z}};
    }
    free(sums);
}
