#include "lab/import/json_mesh.h"

#include "load/allocate.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* One row for each array that a mesh can have. */
static const struct {
    const char *keys[7];
    size_t offset; /* where in a Vertex it goes */
    int fewest, most;
} kinds[MESH_ARRAYS] = {
    {{"vertexPositions", "vertices", "positions"}, offsetof(Vertex, position), 3, 3},
    {{"vertexNormals", "normals"}, offsetof(Vertex, normal), 3, 3},
    {{"vertexTextureCoords", "vertexTextureCoordinates", "texturecoords", "uvs"},
     offsetof(Vertex, uv),
     2,
     2},
    {{"colors", "vertexColors", "scalars", "vertexFrontcolors"}, offsetof(Vertex, color), 3, 4},
    {.keys = {"indices", "vertexIndices", "triangles", "cells", "faces", "elements"}},
};

/* The value of one key: numbers in a row, or in tuples. */
typedef struct {
    const Json *json;
    const char *key;
    const Token *token; /* NULL if the mesh has none */
    int tuple;          /* the first tuple's length, or 0 when flat */
} Array;

static bool refuse(const Array *array, const Token *at, Message cause, Message *error)
{
    return fail(error, "%s: \"%s\" %s", json_place(array->json, at).text, array->key, cause.text);
}

static bool read_number(const Array *array, const Token *token, double *number, Message *error)
{
    return json_number(array->json, token, number) ||
           refuse(array, token,
                  message("holds %s, which is %s", json_quote(array->json, token).text,
                          token->type == TOKEN_STRING ? "text and not a number"
                                                      : "not a finite number"),
                  error);
}

/* How many numbers each vertex has in this array, or 0 if the array does not fit the mesh. */
static int numbers_per_vertex(const Array *array, int kind, int vertex_count, bool spare_allowed,
                              Message *error)
{
    int length = array->token->size;
    int most = kinds[kind].most + (kind == MESH_UVS && spare_allowed); /* u, v and an unused w */
    int width = array->tuple ? array->tuple : length / vertex_count;
    bool fits = length == (array->tuple ? vertex_count : width * vertex_count);
    if (fits && width >= kinds[kind].fewest && width <= most)
        return width;

    Message needed = message(kind == MESH_COLORS ? "%d or 4" : "%d", kinds[kind].fewest);
    Message found = array->tuple ? message("%d tuples of %d", length, array->tuple)
                                 : message("%d numbers", length);
    refuse(array, array->token,
           message("has %s, but needs %s numbers for each of the %d vertices: the lengths disagree",
                   found.text, needed.text, vertex_count),
           error);
    return 0;
}

static bool read_attribute(Array array, int kind, Model *model, int count, Message *error)
{
    Vertex *vertices = model->geometry.vertices + model->geometry.vertex_count - count;
    /* assimp2json wraps UVs and colours in a list of channels. The first is the usual one. */
    bool channels = kind >= MESH_UVS && array.tuple > 4;
    if (channels) {
        array.token++;
        array.tuple = array.token[1].type == TOKEN_ARRAY ? array.token[1].size : 0;
    }
    int width = numbers_per_vertex(&array, kind, count, channels || array.tuple, error);
    if (!width)
        return false;

    const Token *token = array.token + 1;
    for (int i = 0; i < count; i++) {
        if (array.tuple && (token->type != TOKEN_ARRAY || token->size != width))
            return refuse(&array, token, message("needs a tuple of %d here", width), error);
        token += array.tuple != 0;
        float *values = (float *)((char *)&vertices[i] + kinds[kind].offset);
        double numbers[4];
        for (int k = 0; k < width; k++, token++) {
            if (!read_number(&array, token, &numbers[k], error))
                return false;
            double number = numbers[k];
            if (kind == MESH_COLORS && (number < 0 || number > 1))
                return refuse(&array, token, message("holds %g; colours run from 0 to 1", number),
                              error);
            if (k < kinds[kind].most)
                values[k] = (float)number;
        }
        if (kind == MESH_POSITIONS)
            model_place(model, &vertices[i], numbers);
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

/* Tuples may have more than three corners. Sets `used` to the number of vertices that they reach.
 */
static bool read_faces(const Array *array, int vertex_count, Model *model, int *used,
                       Message *error)
{
    int length = array->token->size, first = model->geometry.vertex_count - vertex_count;
    if (!array->tuple && length % 3 != 0)
        return refuse(array, array->token,
                      message("has a length of %d, not a whole number of triangles", length),
                      error);
    uint32_t *corners =
        allocate(json_after(array->json, array->token) - array->token, sizeof *corners);
    const Token *token = array->token + 1;
    bool read = true;
    for (int face = 0; face < (array->tuple ? length : length / 3) && read; face++) {
        int count = array->tuple ? token->size : 3;
        if (array->tuple && (token->type != TOKEN_ARRAY || count < 3))
            read = refuse(array, token, message("needs a tuple of 3 or more indices here"), error);
        token += array->tuple != 0;
        for (int k = 0; k < count && read; k++) {
            read = read_index(array, token++, vertex_count, &corners[k], error);
            *used = (int)corners[k] >= *used ? (int)corners[k] + 1 : *used;
            corners[k] += (uint32_t)first;
        }
        read = read && model_add_polygon(model, corners, count, error);
    }
    free(corners);
    return read;
}

/* Refuses what would otherwise come out as a scrambled mesh. */
static bool check_layout(const Array *arrays, Message *error)
{
    for (const Array *array = arrays; array < arrays + MESH_ARRAYS; array++) {
        if (array->token && array->token->type != TOKEN_ARRAY)
            return refuse(array, array->token, message("is not an array"), error);
        if (array->token && array->token[1].type == TOKEN_OBJECT)
            return refuse(array, array->token,
                          message("holds objects and not numbers, as in MeshLab's JSON, which is "
                                  "not read; export the model as OBJ or PLY"),
                          error);
    }
    const Array *positions = &arrays[MESH_POSITIONS];
    int length = positions->token->size;
    if (!positions->tuple && length % 3 != 0)
        return refuse(positions, positions->token,
                      message("has a length of %d, which is not 3 for each vertex", length), error);
    if (!arrays[MESH_INDICES].token && length % (positions->tuple ? 3 : 9) != 0)
        return refuse(positions, positions->token,
                      message("is not a whole number of triangles, and there are no \"indices\""),
                      error);
    return true;
}

bool model_read_arrays(const Json *json, const char *const keys[MESH_ARRAYS],
                       const Token *const tokens[MESH_ARRAYS], Model *model, Message *error)
{
    Array arrays[MESH_ARRAYS], *positions = &arrays[MESH_POSITIONS];
    bool positions_alone = true;
    for (int kind = 0; kind < MESH_ARRAYS; kind++) {
        const Token *token = tokens[kind];
        bool nested = token && token->type == TOKEN_ARRAY && token[1].type == TOKEN_ARRAY;
        arrays[kind] = (Array){json, keys[kind], token, nested ? token[1].size : 0};
        positions_alone &= !token || kind == MESH_POSITIONS || kind == MESH_INDICES;
    }
    int length = positions->token->size, count = length / (positions->tuple ? 1 : 3), used = 0;
    if (!check_layout(arrays, error) ||
        !model_size_allowed((model->geometry.vertex_count + count) / 3.0, error))
        return false;

    uint32_t first = (uint32_t)model->geometry.vertex_count;
    geometry_add_vertices(&model->geometry, count);
    for (int kind = 0; kind < MESH_INDICES; kind++)
        if (tokens[kind] && !read_attribute(arrays[kind], kind, model, count, error))
            return false;
    if (!tokens[MESH_INDICES]) {
        uint32_t *in_order = geometry_add_indices(&model->geometry, count);
        for (int i = 0; i < count; i++)
            in_order[i] = first + (uint32_t)i;
        return true;
    }
    if (!read_faces(&arrays[MESH_INDICES], count, model, &used, error))
        return false;
    if (positions_alone && !positions->tuple && used > 0 && used < count && length % used == 0)
        return refuse(positions, positions->token,
                      message("has %d numbers for each vertex that is used; interleaved arrays are "
                              "not read, so give the positions one of their own",
                              length / used),
                      error);
    return true;
}

static bool holds_numbers(const Json *json, const Token *token)
{
    const Token *first = token;
    while (first->type == TOKEN_ARRAY && first->size > 0)
        first++;
    return first != token && json_number(json, first, &(double){0});
}

/* Whether a key such as "vertexBackcolors" shows that its numbers are not the missing indices. */
static bool names_an_attribute(Message key)
{
    static const char *const words[] = {"color", "colour", "normal", "tangent",
                                        "coord", "uv",     "weight"};
    for (char *c = key.text; *c; c++)
        *c = (char)tolower((unsigned char)*c);
    bool named = false;
    for (int i = 0; i < COUNT(words); i++)
        named |= strstr(key.text, words[i]) != NULL;
    return named && !strstr(key.text, "ind");
}

bool model_read_mesh(const Json *json, const Token *mesh, Model *model, Message *error)
{
    const char *keys[MESH_ARRAYS] = {0};
    const Token *tokens[MESH_ARRAYS] = {0}, *end = json_after(json, mesh);
    for (int kind = 0; kind < MESH_ARRAYS; kind++)
        for (const char *const *key = kinds[kind].keys; *key && !tokens[kind]; key++) {
            const Token *token = json_member(json, mesh, keys[kind] = *key);
            tokens[kind] = token && (token->type != TOKEN_ARRAY || token->size > 0) ? token : NULL;
        }
    if (!tokens[MESH_POSITIONS])
        return fail(error,
                    "%s: no positions: expected a filled array under \"vertexPositions\", "
                    "\"vertices\" or \"positions\"",
                    json_place(json, mesh).text);
    const Token *faces = json_member(json, mesh, "faces");
    if (faces && faces == tokens[MESH_INDICES] && faces->size > 0 && faces[1].type != TOKEN_ARRAY &&
        json_member(json, mesh, "metadata"))
        return fail(error,
                    "%s: \"faces\" is in the old three.js format, with bit-coded faces; export the "
                    "model as glTF or OBJ",
                    json_place(json, faces).text);

    for (const Token *key = mesh + 1; key < end; key = json_after(json, key + 1)) {
        bool known = !holds_numbers(json, key + 1);
        for (int kind = 0; kind < MESH_ARRAYS; kind++)
            known = known || tokens[kind] == key + 1;
        if (!known && !tokens[MESH_INDICES] && !names_an_attribute(json_quote(json, key)))
            return fail(error,
                        "%s: there are no \"indices\", and what the numbers in %s mean is not "
                        "known; rename or remove that key",
                        json_place(json, key).text, json_quote(json, key).text);
        if (!known)
            model_leave_out(model, json_quote(json, key).text);
    }
    return model_read_arrays(json, keys, tokens, model, error);
}
