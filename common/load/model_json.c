#include "load/model_json.h"

#include "load/allocate.h"

#include <float.h>
#define JSMN_HEADER
#include <jsmn.h>
#include <stdlib.h>
#include <string.h>

#define OTHER_MODELS "`tools/new DIR DEMO --model FILE` takes any model that the lab reads"

/* jsmn cuts the text into tokens, in order: an array's token is followed by its elements'. */
typedef struct {
    const char *text;
    jsmntok_t *tokens;
    int token_count;
} Json;

static bool parse(Bytes text, Json *json, Message *error)
{
    size_t most_tokens = 1; /* each further token comes after one of these four characters */
    for (size_t i = 0; i < text.size; i++)
        most_tokens += strchr("{[:,", text.data[i]) != NULL;

    jsmn_parser parser;
    jsmn_init(&parser);
    json->text = text.data;
    json->tokens = allocate(most_tokens, sizeof *json->tokens);
    json->token_count =
        jsmn_parse(&parser, text.data, text.size, json->tokens, (unsigned)most_tokens);
    if (json->tokens[0].type != JSMN_OBJECT)
        return fail(error, "without the lab, a model must be a JSON object; " OTHER_MODELS);
    if (json->token_count < 0)
        return fail(error, "the JSON is damaged or cut short near byte %u", parser.pos);
    return true;
}

/* NULL if the outermost object has no array under this key. */
static const jsmntok_t *find_array(const Json *json, const char *key)
{
    for (int i = 1; i + 1 < json->token_count; i++) {
        const jsmntok_t *name = &json->tokens[i], *value = name + 1;
        size_t length = (size_t)(name->end - name->start);
        if (name->parent == 0 && value->type == JSMN_ARRAY && length == strlen(key) &&
            memcmp(json->text + name->start, key, length) == 0)
            return value;
    }
    return NULL;
}

/* NAN if that element is not a number. */
static double number_at(const Json *json, const jsmntok_t *array, int index)
{
    const jsmntok_t *element = array + 1 + index;
    char *end;
    double number = strtod(json->text + element->start, &end);
    return element->type == JSMN_PRIMITIVE && end == json->text + element->end ? number : NAN;
}

/* Fills one field of every vertex: the `width` floats that lie at `offset` in it. */
static bool read_attribute(const Json *json, const char *key, size_t offset, int width,
                           Geometry *geometry, Message *error)
{
    const jsmntok_t *array = find_array(json, key);
    if (!array)
        return true;
    if (array->size != width * geometry->vertex_count)
        return fail(error, "\"%s\" must be a flat array with %d numbers for each vertex", key,
                    width);
    for (int i = 0; i < array->size; i++) {
        float *field = (float *)((char *)&geometry->vertices[i / width] + offset);
        double number = number_at(json, array, i);
        /* Positions count from the first: far from 0, a float is too coarse for a shape. */
        if (offset == offsetof(Vertex, position))
            number -= number_at(json, array, i % width);
        if (isnan(number) || fabs(number) > FLT_MAX)
            return fail(error, "element %d of \"%s\" is not a finite number", i, key);
        field[i % width] = (float)number;
    }
    return true;
}

static bool read_indices(const Json *json, const jsmntok_t *array, Geometry *geometry,
                         Message *error)
{
    if (array->size % 3 != 0)
        return fail(error, "\"indices\" must have three numbers for each triangle");
    uint32_t *indices = geometry_add_indices(geometry, array->size);
    for (int i = 0; i < array->size; i++) {
        double index = number_at(json, array, i);
        if (index != floor(index) || index < 0 || index >= geometry->vertex_count)
            return fail(error, "element %d of \"indices\" is not the number of a vertex", i);
        indices[i] = (uint32_t)index;
    }
    return true;
}

static bool read_model(const Json *json, Geometry *geometry, Message *error)
{
    const jsmntok_t *positions = find_array(json, "vertexPositions");
    const jsmntok_t *indices = find_array(json, "indices");
    if (!positions || !indices)
        return fail(error, "without the lab, a model must have \"vertexPositions\" and "
                           "\"indices\"; " OTHER_MODELS);
    geometry_add_vertices(geometry, positions->size / 3);
    return read_attribute(json, "vertexPositions", offsetof(Vertex, position), 3, geometry,
                          error) &&
           read_attribute(json, "vertexNormals", offsetof(Vertex, normal), 3, geometry, error) &&
           read_attribute(json, "vertexTextureCoords", offsetof(Vertex, uv), 2, geometry, error) &&
           read_attribute(json, "vertexColors", offsetof(Vertex, color), 4, geometry, error) &&
           read_indices(json, indices, geometry, error);
}

bool model_parse(Bytes file, Geometry *geometry, Message *error)
{
    Json json;
    *geometry = (Geometry){0};
    bool read = parse(without_bom(file), &json, error) && read_model(&json, geometry, error) &&
                geometry_fit(geometry, error);
    free(json.tokens);
    if (read)
        geometry_complete(geometry);
    else
        geometry_free(geometry);
    return read;
}
