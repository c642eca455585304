/* Geometry in GL buffers. Shaders see it as `position`, `normal`, `uv` and `color`. */
#pragma once

#include "load/geometry.h"
#include "load/parts.h"

#include <glad/gles2.h>

typedef struct {
    GLuint vertex_buffer, index_buffer;
    GLenum index_type; /* 0 when drawn without indices */
    int count;         /* of indices, or of vertices when there are none */
} Mesh;

/* Fills the mesh, creating its buffers if it is zeroed. Geometry without indices is drawn in the
 * order of its vertices. */
void mesh_upload(Mesh *mesh, const Geometry *geometry);

/* For geometry that was uploaded and whose triangles have since been put in another order. */
void mesh_reorder(Mesh *mesh, const Geometry *geometry);

/* Binds the buffers and points the attributes at them, ready for a draw call. */
void mesh_bind(const Mesh *mesh);

/* Binds the mesh and draws all of its triangles. */
void mesh_draw(const Mesh *mesh);

/* Likewise for those of one part. */
void mesh_draw_part(const Mesh *mesh, const ModelPart *part);

/* One triangle that covers the viewport, for shaders/screen.vert. */
const Mesh *screen_mesh(void);

/* Draws that over the whole of a picture of this size. */
void mesh_draw_screen(int width, int height);

/* Fills the bound index buffer with the smallest type that can count the vertices, and returns that
 * type. Plain ES 2.0 stops at 16 bits; if those are too few, the result is 0. */
GLenum upload_indices(const uint32_t *indices, int count, int vertex_count);
