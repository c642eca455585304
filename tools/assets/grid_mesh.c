#include "grid_mesh.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *resize(void *memory, size_t bytes)
{
    void *resized = realloc(memory, bytes);
    if (!resized) {
        fputs("out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return resized;
}

GridVertex *grid_mesh_add_grid(GridMesh *mesh, int rows, int columns)
{
    int first = mesh->vertex_count;
    mesh->vertex_count += rows * columns;
    mesh->vertices = resize(mesh->vertices, sizeof(GridVertex) * mesh->vertex_count);
    return memset(mesh->vertices + first, 0, sizeof(GridVertex) * rows * columns);
}

static bool coincide(const GridMesh *mesh, int a, int b)
{
    return glms_vec3_distance(mesh->vertices[a].position, mesh->vertices[b].position) < 1e-6f;
}

static void add_triangle(GridMesh *mesh, int a, int b, int c)
{
    // Where a row shrinks to a pole, half of each cell has no area.
    if (coincide(mesh, a, b) || coincide(mesh, b, c) || coincide(mesh, c, a))
        return;
    mesh->indices[mesh->index_count++] = a;
    mesh->indices[mesh->index_count++] = b;
    mesh->indices[mesh->index_count++] = c;
}

void grid_mesh_triangulate(GridMesh *mesh, int rows, int columns)
{
    int first = mesh->vertex_count - rows * columns;
    mesh->indices = resize(mesh->indices, sizeof(int) * (mesh->index_count + 6 * rows * columns));
    for (int row = 0; row + 1 < rows; row++) {
        for (int column = 0; column + 1 < columns; column++) {
            int top_left = first + row * columns + column;
            int bottom_left = top_left + columns;
            add_triangle(mesh, top_left, bottom_left, bottom_left + 1);
            add_triangle(mesh, top_left, bottom_left + 1, top_left + 1);
        }
    }
}

void grid_mesh_free(GridMesh *mesh)
{
    free(mesh->vertices);
    free(mesh->indices);
    *mesh = (GridMesh){0};
}
