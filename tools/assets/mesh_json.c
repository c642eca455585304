#include "mesh_json.h"

#include <math.h>
#include <stddef.h>
#include <stdio.h>

static void write_number(FILE *file, float number, int decimals)
{
    double scale = pow(10, decimals);
    // Rounding to an integer loses the sign of -0, and %g drops trailing zeros.
    fprintf(file, "%.9g", (double)lround(number * scale) / scale);
}

static void write_attribute(FILE *file, const GridMesh *mesh, const char *key, size_t offset,
                            int components, int decimals)
{
    fprintf(file, "\"%s\":[", key);
    for (int vertex = 0; vertex < mesh->vertex_count; vertex++) {
        const float *values = (const float *)((const char *)&mesh->vertices[vertex] + offset);
        for (int i = 0; i < components; i++) {
            if (vertex > 0 || i > 0)
                fputc(',', file);
            write_number(file, values[i], decimals);
        }
    }
    fputs("],\n", file);
}

static void write_indices(FILE *file, const GridMesh *mesh)
{
    fputs("\"indices\":[", file);
    for (int i = 0; i < mesh->index_count; i++)
        fprintf(file, i > 0 ? ",%d" : "%d", mesh->indices[i]);
    fputs("]\n", file);
}

bool mesh_json_write(const char *path, const GridMesh *mesh, int decimals)
{
    FILE *file = fopen(path, "wb");
    if (!file) {
        perror(path);
        return false;
    }

    fputs("{\n", file);
    write_attribute(file, mesh, "vertexPositions", offsetof(GridVertex, position), 3, decimals);
    write_attribute(file, mesh, "vertexNormals", offsetof(GridVertex, normal), 3, 3);
    write_attribute(file, mesh, "vertexTextureCoords", offsetof(GridVertex, uv), 2, decimals);
    if (mesh->has_colors)
        write_attribute(file, mesh, "colors", offsetof(GridVertex, color), 3, 3);
    write_indices(file, mesh);
    fputs("}\n", file);

    bool failed = ferror(file);
    if (fclose(file) != 0 || failed) {
        perror(path);
        return false;
    }
    return true;
}
