// An indexed triangle mesh, assembled from rectangular grids of vertices.
#ifndef GRID_MESH_H
#define GRID_MESH_H

#include <cglm/struct.h>
#include <stdbool.h>

typedef struct {
    vec3s position;
    vec3s normal;
    vec2s uv;
    vec3s color;
} GridVertex;

typedef struct {
    GridVertex *vertices;
    int vertex_count;
    int *indices;
    int index_count;
    bool has_colors;
} GridMesh;

// Appends rows * columns zeroed vertices, row by row, for the caller to fill in.
// The pointer is good until the next grid is added. Exits if memory runs out.
GridVertex *grid_mesh_add_grid(GridMesh *mesh, int rows, int columns);

// Covers the grid added last with triangles, once its positions are filled in. They face a viewer
// who sees the first row at the top and the first column on the left.
void grid_mesh_triangulate(GridMesh *mesh, int rows, int columns);

void grid_mesh_free(GridMesh *mesh);

#endif
