/* OBJ, glTF, STL and PLY. assimp can crash or loop on a damaged file, so it runs in a child
 * process and sends back plain vertices and indices. */
#include "lab/import/formats.h"

#ifndef BLENDLAB_HAS_ASSIMP

bool model_read_with_assimp(const char *path, Geometry *geometry, Message *error)
{
    (void)path, (void)geometry;
    return fail(error, "this build reads only JSON models; OBJ, glTF, STL and PLY need a native "
                       "build with assimp (Debian: libassimp-dev)");
}

#else

#include "lab/system/file.h"
#include "lab/system/system.h"

#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <string.h>

typedef struct {
    Message error; /* empty on success */
    int vertex_count, index_count;
} Header;

static mat4s to_matrix(const struct aiMatrix4x4 *rows)
{
    mat4s matrix;
    memcpy(&matrix, rows, sizeof matrix);
    return glms_mat4_transpose(matrix);
}

static vec3s to_vector(struct aiVector3D v)
{
    return (vec3s){{v.x, v.y, v.z}};
}

static bool is_finite(const Vertex *vertex, bool has_uv)
{
    return glms_vec3_isvalid(vertex->position) && glms_vec4_isvalid(vertex->color) &&
           (!has_uv || isfinite(vertex->uv.x + vertex->uv.y));
}

static bool add_mesh(const struct aiMesh *mesh, mat4s transform, Geometry *geometry, Message *error)
{
    mat4s for_normals = glms_mat4_transpose(glms_mat4_inv(transform));
    uint32_t first = (uint32_t)geometry->vertex_count;
    Vertex *vertex = geometry_add_vertices(geometry, (int)mesh->mNumVertices);
    for (unsigned i = 0; i < mesh->mNumVertices; i++, vertex++) {
        vertex->position = glms_mat4_mulv3(transform, to_vector(mesh->mVertices[i]), 1);
        if (mesh->mNormals)
            vertex->normal = glms_mat4_mulv3(for_normals, to_vector(mesh->mNormals[i]), 0);
        if (!glms_vec3_isvalid(vertex->normal))
            vertex->normal = GLMS_VEC3_ZERO;
        /* assimp puts v = 0 at the image's bottom, whatever the format; we put it at the top. */
        const struct aiVector3D *uvs = mesh->mTextureCoords[0];
        if (uvs)
            vertex->uv = (vec2s){{uvs[i].x, 1 - uvs[i].y}};
        if (mesh->mColors[0])
            memcpy(&vertex->color, &mesh->mColors[0][i], sizeof vertex->color);
        if (!is_finite(vertex, uvs != NULL))
            return fail(error, "vertex %u holds a number that is not finite", first + i);
    }

    /* A mirroring transform turns the faces inside out unless two corners swap. */
    bool mirrored = glms_mat4_det(transform) < 0;
    uint32_t *index = geometry_add_indices(geometry, 3 * (int)mesh->mNumFaces);
    for (unsigned i = 0; i < mesh->mNumFaces; i++)
        for (int k = 0; k < 3 && mesh->mFaces[i].mNumIndices == 3; k++)
            *index++ = first + mesh->mFaces[i].mIndices[mirrored ? 2 - k : k];
    geometry->index_count = (int)(index - geometry->indices); /* less the points and lines */
    return true;
}

static bool add_node(const struct aiScene *scene, const struct aiNode *node, mat4s transform,
                     Geometry *geometry, Message *error)
{
    transform = glms_mat4_mul(transform, to_matrix(&node->mTransformation));
    for (unsigned i = 0; i < node->mNumMeshes; i++) {
        const struct aiMesh *mesh = scene->mMeshes[node->mMeshes[i]];
        bool triangles = mesh->mPrimitiveTypes & aiPrimitiveType_TRIANGLE;
        if (triangles && !add_mesh(mesh, transform, geometry, error))
            return false;
    }
    for (unsigned i = 0; i < node->mNumChildren; i++)
        if (!add_node(scene, node->mChildren[i], transform, geometry, error))
            return false;
    return true;
}

/* Ours and not aiProcess_ValidateDataStructure, which also refuses sound geometry for a flaw in an
 * animation or a material. */
static bool check_indices(const struct aiMesh *mesh, Message *error)
{
    for (unsigned i = 0; i < mesh->mNumFaces; i++)
        for (unsigned k = 0; k < mesh->mFaces[i].mNumIndices; k++)
            if (mesh->mFaces[i].mIndices[k] >= mesh->mNumVertices)
                return fail(error, "face %u holds index %u, which is out of range", i,
                            mesh->mFaces[i].mIndices[k]);
    return true;
}

/* The glTF reader drops such faces, and tells only its log. */
static void watch_log(const char *line, char *error)
{
    if (strstr(line, "out-of-range"))
        fail((Message *)error, "some faces hold indices that are out of range");
}

static bool read_scene(const char *path, Geometry *geometry, Message *error)
{
    aiAttachLogStream(&(struct aiLogStream){watch_log, (char *)error});
    const struct aiScene *scene = aiImportFile(path, 0);
    if (error->text[0])
        return false;
    for (unsigned i = 0; scene && i < scene->mNumMeshes; i++)
        if (!check_indices(scene->mMeshes[i], error))
            return false;
    if (scene)
        scene =
            aiApplyPostProcessing(scene, aiProcess_Triangulate | aiProcess_JoinIdenticalVertices);
    if (!scene || !scene->mRootNode)
        return fail(error, "assimp cannot read it: %s", printable(aiGetErrorString()).text);
    return add_node(scene, scene->mRootNode, GLMS_MAT4_IDENTITY, geometry, error);
}

static void import(const char *path, FILE *output)
{
    Header header = {0};
    Geometry geometry = {0};
    read_scene(path, &geometry, &header.error);
    header.vertex_count = geometry.vertex_count;
    header.index_count = geometry.index_count;
    fwrite(&header, sizeof header, 1, output);
    if (geometry.index_count > 0) {
        fwrite(geometry.vertices, sizeof(Vertex), (size_t)geometry.vertex_count, output);
        fwrite(geometry.indices, sizeof(uint32_t), (size_t)geometry.index_count, output);
    }
}

static bool unpack(Bytes answer, Geometry *geometry, Message *error)
{
    Header header;
    memcpy(&header, answer.data, sizeof header);
    if (header.error.text[0])
        return fail(error, "%s", header.error.text);
    if (header.index_count == 0)
        return true;
    const char *vertices = answer.data + sizeof header;
    size_t vertex_bytes = (size_t)header.vertex_count * sizeof(Vertex);
    memcpy(geometry_add_vertices(geometry, header.vertex_count), vertices, vertex_bytes);
    memcpy(geometry_add_indices(geometry, header.index_count), vertices + vertex_bytes,
           (size_t)header.index_count * sizeof(uint32_t));
    return true;
}

bool model_read_with_assimp(const char *path, Geometry *geometry, Message *error)
{
    Bytes file, answer;
    if (!file_read(path, &file, error))
        return false;
    int seconds = 10 + (int)(file.size >> 20); /* far more than a sound file takes */
    bool whole = !file_has_extension(path, ".ply") || ply_is_whole(file, error);
    file_free(file);
    if (!whole)
        return false;

    bool read = system_isolate(import, path, seconds, &answer)
                    ? unpack(answer, geometry, error)
                    : fail(error, "assimp crashed or hung on it: the file is probably damaged");
    file_free(answer);
    return read;
}

#endif
