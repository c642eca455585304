#include "mesh.h"

#include "context.h"
#include "glsl.h"
#include "load/allocate.h"
#include "rect.h"

#include <stdlib.h>

GLenum upload_indices(const uint32_t *indices, int count, int vertex_count)
{
    if (vertex_count > UINT16_MAX) {
        if (!gl_features.large_indices)
            return 0;
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, count * (GLsizeiptr)sizeof *indices, indices,
                     GL_DYNAMIC_DRAW);
        return GL_UNSIGNED_INT;
    }
    uint16_t *narrow = allocate((size_t)count, sizeof *narrow);
    for (int i = 0; i < count; i++)
        narrow[i] = (uint16_t)indices[i];
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, count * (GLsizeiptr)sizeof *narrow, narrow,
                 GL_DYNAMIC_DRAW);
    free(narrow);
    return GL_UNSIGNED_SHORT;
}

static void upload_vertices(const Mesh *mesh, const Vertex *vertices, int count)
{
    glBindBuffer(GL_ARRAY_BUFFER, mesh->vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER, count * (GLsizeiptr)sizeof *vertices, vertices, GL_STATIC_DRAW);
}

void mesh_reorder(Mesh *mesh, const Geometry *geometry)
{
    mesh->count = geometry->index_count;
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh->index_buffer);
    mesh->index_type = upload_indices(geometry->indices, mesh->count, geometry->vertex_count);
    if (mesh->index_type)
        return;

    /* Too many vertices to index: give each triangle three of its own. */
    Vertex *corners = allocate((size_t)mesh->count, sizeof *corners);
    for (int i = 0; i < mesh->count; i++)
        corners[i] = geometry->vertices[geometry->indices[i]];
    upload_vertices(mesh, corners, mesh->count);
    free(corners);
}

void mesh_upload(Mesh *mesh, const Geometry *geometry)
{
    if (!mesh->vertex_buffer) {
        glGenBuffers(1, &mesh->vertex_buffer);
        glGenBuffers(1, &mesh->index_buffer);
    }
    upload_vertices(mesh, geometry->vertices, geometry->vertex_count);
    mesh->count = geometry->vertex_count;
    mesh->index_type = 0;
    if (geometry->indices)
        mesh_reorder(mesh, geometry);
}

static void point_attribute(GLuint slot, int floats, size_t offset)
{
    glEnableVertexAttribArray(slot);
    glVertexAttribPointer(slot, floats, GL_FLOAT, GL_FALSE, sizeof(Vertex), (const void *)offset);
}

void mesh_bind(const Mesh *mesh)
{
    glBindBuffer(GL_ARRAY_BUFFER, mesh->vertex_buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh->index_buffer);
    point_attribute(ATTRIBUTE_POSITION, 3, offsetof(Vertex, position));
    point_attribute(ATTRIBUTE_NORMAL, 3, offsetof(Vertex, normal));
    point_attribute(ATTRIBUTE_UV, 2, offsetof(Vertex, uv));
    point_attribute(ATTRIBUTE_COLOR, 4, offsetof(Vertex, color));
}

void mesh_draw(const Mesh *mesh)
{
    mesh_draw_part(mesh, &(ModelPart){.index_count = mesh->count});
}

void mesh_draw_part(const Mesh *mesh, const ModelPart *part)
{
    int count = min_int(part->index_count, mesh->count - part->first_index);
    size_t offset = (size_t)part->first_index * (mesh->index_type == GL_UNSIGNED_INT ? 4 : 2);
    mesh_bind(mesh);
    if (mesh->index_type)
        glDrawElements(GL_TRIANGLES, count, mesh->index_type, (const void *)offset);
    else
        glDrawArrays(GL_TRIANGLES, part->first_index, count);
}

const Mesh *screen_mesh(void)
{
    static Mesh screen;
    if (!screen.count) {
        Vertex corners[] = {
            {{{-1, -1}}, .uv = {{0, 0}}}, {{{3, -1}}, .uv = {{2, 0}}}, {{{-1, 3}}, .uv = {{0, 2}}}};
        mesh_upload(&screen, &(Geometry){.vertices = corners, COUNT(corners)});
    }
    return &screen;
}

void mesh_draw_screen(int width, int height)
{
    glViewport(0, 0, width, height);
    mesh_draw(screen_mesh());
}
