/* Models in the JSON layouts that WebGL tutorials use. */
#include "load/model.h"
#include "load/json.h"

#include <stddef.h>

/* One row for each thing a vertex can have. */
typedef struct {
    const char *keys[5];
    size_t offset; /* where in a Vertex it goes */
    int fewest, most;
} Attribute;

enum { POSITION, NORMAL, UV, COLOR };

static const Attribute attributes[] = {
    [POSITION] = {{"vertexPositions", "vertices", "positions"}, offsetof(Vertex, position), 3, 3},
    [NORMAL] = {{"vertexNormals", "normals"}, offsetof(Vertex, normal), 3, 3},
    [UV] = {{"vertexTextureCoords", "vertexTextureCoordinates", "texturecoords", "uvs"},
            offsetof(Vertex, uv),
            2,
            2},
    [COLOR] = {{"colors", "vertexColors", "scalars"}, offsetof(Vertex, color), 3, 4},
};

static const char *const index_keys[] = {"indices", "vertexIndices", "triangles",
                                         "cells",   "faces",         NULL};

/* The value of one key: numbers in a row, or in tuples. */
typedef struct {
    const Json *json;
    const char *key;
    const Token *token; /* NULL if the mesh has none */
    int tuple;          /* the first tuple's length, or 0 when flat */
} Array;

static Array find_array(const Json *json, const Token *mesh, const char *const *keys)
{
    for (; *keys; keys++) {
        const Token *token = json_member(json, mesh, *keys);
        if (!token || (token->type == JSMN_ARRAY && token->size == 0))
            continue;
        bool nested = token->type == JSMN_ARRAY && token[1].type == JSMN_ARRAY;
        return (Array){json, *keys, token, nested ? token[1].size : 0};
    }
    return (Array){.json = json};
}

static bool refuse(const Array *array, const Token *at, Message cause, Message *error)
{
    return fail(error, "%s: \"%s\" %s", json_place(array->json, at).text, array->key, cause.text);
}

static bool read_number(const Array *array, const Token *token, double *number, Message *error)
{
    return json_number(array->json, token, number) ||
           refuse(array, token,
                  message("holds %s, which is %s", json_quote(array->json, token).text,
                          token->type == JSMN_STRING ? "text and not a number"
                                                     : "not a finite number"),
                  error);
}

/* How many numbers each vertex has in this array, or 0 if the array does not fit the mesh. */
static int numbers_per_vertex(const Array *array, int kind, int vertex_count, bool spare_allowed,
                              Message *error)
{
    const Attribute *attribute = &attributes[kind];
    int length = array->token->size;
    int most = attribute->most + (kind == UV && spare_allowed); /* u, v and an unused w */
    int width = array->tuple ? array->tuple : length / vertex_count;
    bool fits = length == (array->tuple ? vertex_count : width * vertex_count);
    if (fits && width >= attribute->fewest && width <= most)
        return width;

    Message needed = message(kind == COLOR ? "%d or 4" : "%d", attribute->fewest);
    Message found = array->tuple ? message("%d tuples of %d", length, array->tuple)
                                 : message("%d numbers", length);
    refuse(array, array->token,
           message("has %s, but needs %s numbers for each of the %d vertices: the lengths disagree",
                   found.text, needed.text, vertex_count),
           error);
    return 0;
}

static bool read_attribute(Array array, int kind, Vertex *vertices, int count, Message *error)
{
    /* assimp2json wraps UVs and colours in a list of channels. The first is the usual one. */
    bool channels = kind >= UV && array.tuple > 4;
    if (channels) {
        array.token++;
        array.tuple = array.token[1].type == JSMN_ARRAY ? array.token[1].size : 0;
    }
    int width = numbers_per_vertex(&array, kind, count, channels || array.tuple, error);
    if (!width)
        return false;

    const Token *token = array.token + 1;
    for (int i = 0; i < count; i++) {
        if (array.tuple && (token->type != JSMN_ARRAY || token->size != width))
            return refuse(&array, token, message("needs a tuple of %d here", width), error);
        token += array.tuple != 0;
        float *values = (float *)((char *)&vertices[i] + attributes[kind].offset);
        for (int k = 0; k < width; k++, token++) {
            double number;
            if (!read_number(&array, token, &number, error))
                return false;
            if (kind == COLOR && (number < 0 || number > 1))
                return refuse(&array, token, message("holds %g; colours run from 0 to 1", number),
                              error);
            if (k < attributes[kind].most)
                values[k] = (float)number;
        }
    }
    return true;
}

static bool read_index(const Array *array, const Token *token, int vertex_count, uint32_t *index,
                       Message *error)
{
    double number;
    if (!read_number(array, token, &number, error))
        return false;
    if (number < 0 || number >= vertex_count || number != (int)number)
        return refuse(array, token,
                      message("holds index %.10g, out of range: the vertices are numbered 0 to %d",
                              number, vertex_count - 1),
                      error);
    *index = (uint32_t)number;
    return true;
}

/* Tuples of more than three corners are polygons, and become fans of triangles. */
static bool read_polygons(const Array *array, int vertex_count, Geometry *geometry, Message *error)
{
    int triangle_count = 0;
    const Token *face = array->token + 1;
    for (int i = 0; i < array->token->size; i++, face += 1 + face->size) {
        if (face->type != JSMN_ARRAY || face->size < 3)
            return refuse(array, face, message("needs a tuple of 3 or more indices here"), error);
        for (int k = 1; k <= face->size; k++)
            if (face[k].type != JSMN_PRIMITIVE)
                return read_number(array, face + k, &(double){0}, error);
        triangle_count += face->size - 2;
    }

    uint32_t *index = geometry_add_indices(geometry, 3 * triangle_count);
    face = array->token + 1;
    for (int i = 0; i < array->token->size; i++, face += 1 + face->size)
        for (int k = 2; k < face->size; k++)
            if (!read_index(array, face + 1, vertex_count, index++, error) ||
                !read_index(array, face + k, vertex_count, index++, error) ||
                !read_index(array, face + k + 1, vertex_count, index++, error))
                return false;
    return true;
}

static bool read_indices(const Array *array, int vertex_count, Geometry *geometry, Message *error)
{
    if (array->tuple)
        return read_polygons(array, vertex_count, geometry, error);

    int count = array->token->size;
    if (count % 3 != 0)
        return refuse(array, array->token,
                      message("has a length of %d, not a whole number of triangles", count), error);
    uint32_t *indices = geometry_add_indices(geometry, count);
    for (int i = 0; i < count; i++)
        if (!read_index(array, array->token + 1 + i, vertex_count, &indices[i], error))
            return false;
    return true;
}

/* Refuses what would otherwise come out as a scrambled mesh. */
static bool check_layout(const Token *mesh, const Array *arrays, const Array *indices,
                         Message *error)
{
    const Json *json = indices->json;
    const Array *positions = &arrays[POSITION];
    if (!positions->token)
        return fail(error,
                    "%s: no positions: expected a filled array under \"vertexPositions\", "
                    "\"vertices\" or \"positions\"",
                    json_place(json, mesh).text);
    for (int kind = 0; kind <= COUNT(attributes); kind++) {
        const Array *array = kind < COUNT(attributes) ? &arrays[kind] : indices;
        if (array->token && array->token->type != JSMN_ARRAY)
            return refuse(array, array->token, message("is not an array"), error);
    }
    if (indices->token && !indices->tuple && indices->token == json_member(json, mesh, "faces") &&
        json_member(json, mesh, "metadata"))
        return refuse(indices, indices->token,
                      message("is in the old three.js format, with bit-coded faces; export the "
                              "model as glTF or OBJ"),
                      error);

    int length = positions->token->size;
    if (!positions->tuple && length % 3 != 0)
        return refuse(positions, positions->token,
                      message("has a length of %d, which is not 3 for each vertex", length), error);
    if (!indices->token && length % (positions->tuple ? 3 : 9) != 0)
        return refuse(positions, positions->token,
                      message("is not a whole number of triangles, and there are no \"indices\""),
                      error);
    return true;
}

static bool read_mesh(const Json *json, const Token *mesh, Geometry *geometry, Message *error)
{
    if (mesh->type != JSMN_OBJECT)
        return fail(error, "%s: a mesh must be an object", json_place(json, mesh).text);
    Array arrays[COUNT(attributes)], indices = find_array(json, mesh, index_keys);
    for (int kind = 0; kind < COUNT(attributes); kind++)
        arrays[kind] = find_array(json, mesh, attributes[kind].keys);
    if (!check_layout(mesh, arrays, &indices, error))
        return false;

    int first_vertex = geometry->vertex_count, first_index = geometry->index_count;
    int count = arrays[POSITION].token->size / (arrays[POSITION].tuple ? 1 : 3);
    Vertex *vertices = geometry_add_vertices(geometry, count);
    for (int kind = 0; kind < COUNT(attributes); kind++)
        if (arrays[kind].token && !read_attribute(arrays[kind], kind, vertices, count, error))
            return false;

    if (!indices.token) {
        uint32_t *in_order = geometry_add_indices(geometry, count);
        for (int i = 0; i < count; i++)
            in_order[i] = (uint32_t)i;
    } else if (!read_indices(&indices, count, geometry, error)) {
        return false;
    }
    for (int i = first_index; i < geometry->index_count; i++)
        geometry->indices[i] += (uint32_t)first_vertex;
    return true;
}

static bool read_meshes(const Json *json, Geometry *geometry, Message *error)
{
    const Token *top = json->tokens, *meshes = json_member(json, top, "meshes");
    if (!meshes || meshes->type != JSMN_ARRAY ||
        find_array(json, top, attributes[POSITION].keys).token)
        return read_mesh(json, top, geometry, error);
    if (json_member(json, top, "accessors"))
        return fail(error, "line 1: this is glTF; give the file the extension .gltf");

    const Token *end = json_after(json, meshes);
    for (const Token *mesh = meshes + 1; mesh < end; mesh = json_after(json, mesh))
        if (!read_mesh(json, mesh, geometry, error))
            return false;
    return true;
}

bool model_finish(bool read, Geometry *geometry, Message *error)
{
    if (!read || !geometry_fit(geometry, error)) {
        geometry_free(geometry);
        return false;
    }
    geometry_complete(geometry);
    return true;
}

bool model_parse(Bytes file, Geometry *geometry, Message *error)
{
    *geometry = (Geometry){0};
    Json json;
    if (!json_parse(file, &json, error))
        return false;
    bool read = read_meshes(&json, geometry, error);
    json_free(&json);
    return model_finish(read, geometry, error);
}
