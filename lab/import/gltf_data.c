#include "lab/import/gltf_data.h"

#include "lab/system/file.h"
#include "load/allocate.h"
#include "rect.h"

#include <ctype.h>
#include <stb_ds.h>
#include <stdio.h>
#include <stdlib.h>

static size_t word_at(Bytes file, size_t at)
{
    return (size_t)binary_number(file.data + at, (NumberType){4, UNSIGNED}, false);
}

/* A GLB is a header, a chunk of JSON and a chunk that is the first buffer. */
static bool unwrap(Gltf *gltf, Bytes *file, Message *error)
{
    if (file->size < 20 || memcmp(file->data, "glTF", 4) != 0)
        return true;
    size_t text_size = word_at(*file, 12), rest = file->size - 20 - text_size;
    if (word_at(*file, 4) != 2)
        return fail(error, "this is glTF %zu; only glTF 2 is read", word_at(*file, 4));
    if (word_at(*file, 8) > file->size || text_size > file->size - 20)
        return fail(error, "the file is cut short");
    if (rest > 8)
        gltf->glb_buffer = (Bytes){file->data + 28 + text_size, rest - 8};
    gltf->text = copy_text(file->data + 20, text_size);
    *file = (Bytes){gltf->text, strlen(gltf->text)};
    return true;
}

bool gltf_open(Gltf *gltf, Bytes file, Message *error)
{
    static const char *const keys[LISTS] = {"accessors", "bufferViews", "buffers", "images",
                                            "materials", "meshes",      "nodes",   "samplers",
                                            "scenes",    "skins",       "textures"};
    const Json *json = &gltf->json;
    if (!unwrap(gltf, &file, error) || !json_parse(file, &gltf->json, error))
        return false;
    const Token *version = json_member(json, json_member(json, json->tokens, "asset"), "version");
    if (!version || json->text.data[version->start] != '2')
        return fail(error, "this is not glTF 2, the only version that is read");
    for (List list = 0; list < LISTS; list++)
        JSON_FOR_EACH (entry, json, json_member(json, json->tokens, keys[list]))
            arrput(gltf->lists[list], entry);
    sh_new_arena(gltf->images_read);
    gltf->reading->names_maps = gltf->lists[IMAGES] != NULL;
    gltf->buffers = allocate(arrlenu(gltf->lists[BUFFERS]), sizeof(Bytes));
    return true;
}

void gltf_close(Gltf *gltf)
{
    for (int i = 0; i < arrlen(gltf->lists[BUFFERS]); i++)
        file_free(gltf->buffers[i]);
    for (List list = 0; list < LISTS; list++)
        arrfree(gltf->lists[list]);
    gltf_forget_accessors(gltf);
    arrfree(gltf->dense_copies);
    shfree(gltf->images_read);
    free(gltf->buffers);
    free(gltf->text);
    json_free(&gltf->json);
}

static int index_at(const Gltf *gltf, const Token *object, const char *key, int absent)
{
    return json_index(&gltf->json, json_member(&gltf->json, object, key), absent);
}

const Token *gltf_entry(const Gltf *gltf, List list, const Token *object, const char *key)
{
    int index = index_at(gltf, object, key, -1);
    return index >= 0 && index < arrlen(gltf->lists[list]) ? gltf->lists[list][index] : NULL;
}

static Bytes from_base64(const char *at, const char *end)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    char *data = allocate((size_t)(end - at) + 1, 1);
    size_t size = 0;
    for (uint32_t bits = 0, count = 0; at < end; at++) {
        const char *digit = strchr(digits, *at);
        if (digit)
            bits = (bits << 6 | (uint32_t)(digit - digits)) & 0xFFFF;
        if (digit && (count += 6) >= 8)
            data[size++] = (char)(bits >> (count -= 8));
    }
    return (Bytes){data, size};
}

static bool read_uri(Gltf *gltf, const Token *uri, Bytes *file, Message *error)
{
    const char *at = gltf->json.text.data + uri->start, *end = gltf->json.text.data + uri->end;
    const char *comma = memchr(at, ',', (size_t)(end - at));
    if (comma && strncmp(at, "data:", 5) == 0) {
        *file = from_base64(comma, end);
        return true;
    }
    Message name = {""};
    for (unsigned code; at < end; at++)
        if (*at == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2])) {
            message_add(&name, "%c", (int)strtol(message("%.2s", at + 1).text, NULL, 16));
            at += 2;
        } else if (at[0] == '\\' && at[1] == 'u') { /* as UTF-8 */
            code = (unsigned)strtol(message("%.4s", at + 2).text, NULL, 16);
            if (code >= 0x800)
                message_add(&name, "%c%c", 0xE0 | code >> 12, 0x80 | (code >> 6 & 63));
            else if (code >= 0x80)
                message_add(&name, "%c", 0xC0 | code >> 6);
            message_add(&name, "%c", code >= 0x80 ? 0x80 | (code & 63) : code);
            at += 5;
        } else {
            message_add(&name, "%c", *at == '\\' ? *++at : *at);
        }
    return read_beside(gltf->reading, name.text, file, error);
}

static bool read_view(Gltf *gltf, const Token *view, Bytes *bytes, Message *error)
{
    const Token *buffer = gltf_entry(gltf, BUFFERS, view, "buffer");
    if (!buffer)
        return fail(error, "an accessor or an image has no buffer");
    const Token *uri = json_member(&gltf->json, buffer, "uri");
    Bytes *whole = uri ? &gltf->buffers[index_at(gltf, view, "buffer", 0)] : &gltf->glb_buffer;
    if (uri && !whole->data && !read_uri(gltf, uri, whole, error))
        return false;
    int offset = index_at(gltf, view, "byteOffset", 0),
        length = index_at(gltf, view, "byteLength", -1);
    if (offset < 0 || length <= 0 || (size_t)offset + (size_t)length > whole->size)
        return fail(error, "a buffer is shorter than its views need: it is cut short");
    *bytes = (Bytes){whole->data + offset, (size_t)length};
    return true;
}

static NumberType component_type(const Gltf *gltf, const Token *token)
{
    enum { FIRST_TYPE = 5120 };
    static const NumberType types[] = {{1, SIGNED}, {1, UNSIGNED}, {2, SIGNED},  {2, UNSIGNED},
                                       {0, SIGNED}, {4, UNSIGNED}, {4, FLOATING}};
    int type = index_at(gltf, token, "componentType", 0) - FIRST_TYPE;
    return type >= 0 && type < COUNT(types) ? types[type] : (NumberType){0};
}

/* Sets the data and the stride of an accessor whose type and count are known. */
static bool locate(Gltf *gltf, const Token *token, Accessor *accessor, Message *error)
{
    const Token *view = gltf_entry(gltf, BUFFER_VIEWS, token, "bufferView");
    Bytes bytes = {0};
    if (!read_view(gltf, view, &bytes, error))
        return false;
    int size = accessor->components * accessor->type.size;
    int offset = index_at(gltf, token, "byteOffset", 0),
        stride = index_at(gltf, view, "byteStride", 0);
    accessor->stride = stride ? stride : size;
    if (accessor->components < 1 || accessor->type.size < 1 || offset < 0 || accessor->count < 1 ||
        accessor->stride < size ||
        offset + (accessor->count - 1.0) * accessor->stride + size > (double)bytes.size)
        return fail(error, "an accessor is of no known type, or reaches beyond its buffer view");
    accessor->data = bytes.data + offset;
    return true;
}

/* A sparse accessor lists the elements that differ from its buffer view, or from zero. */
static bool apply_sparse(Gltf *gltf, const Token *sparse, Accessor *accessor, Message *error)
{
    const Token *indices = json_member(&gltf->json, sparse, "indices");
    Accessor values = *accessor;
    values.count = index_at(gltf, sparse, "count", 0);
    Accessor places = {NULL, values.count, 1, .type = component_type(gltf, indices), .one = 1};
    if (!model_size_allowed(accessor->count / 3.0, error) ||
        !locate(gltf, indices, &places, error) ||
        !locate(gltf, json_member(&gltf->json, sparse, "values"), &values, error))
        return false;

    size_t size = (size_t)accessor->components * (size_t)accessor->type.size;
    char *dense = allocate((size_t)max_int(accessor->count, 0), size);
    arrput(gltf->dense_copies, dense);
    for (size_t i = 0; accessor->data && i < (size_t)accessor->count; i++)
        memcpy(dense + i * size, accessor->data + i * accessor->stride, size);
    for (int i = 0; i < values.count; i++) {
        double place = accessor_value(&places, i, 0);
        if (!(place >= 0 && place < accessor->count))
            return fail(error, "a sparse accessor holds index %.0f, which is out of range", place);
        memcpy(dense + (size_t)place * size, values.data + (size_t)i * values.stride, size);
    }
    accessor->data = dense;
    accessor->stride = (int)size;
    return true;
}

bool gltf_accessor(Gltf *gltf, const Token *token, Accessor *accessor, Message *error)
{
    static const char *const shapes[] = {"SCALAR", "VEC2", "VEC3", "VEC4"};
    const Json *json = &gltf->json;
    *accessor = (Accessor){
        .count = index_at(gltf, token, "count", 0), .type = component_type(gltf, token), .one = 1};
    for (int i = 0; i < COUNT(shapes); i++)
        if (json_spells(json, json_member(json, token, "type"), shapes[i]))
            accessor->components = i + 1;
    if (json_spells(json, json_member(json, token, "type"), "MAT4"))
        accessor->components = 16;

    const Token *sparse = json_member(json, token, "sparse");
    bool starts_as_zeros = sparse && !json_member(json, token, "bufferView");
    if ((!starts_as_zeros && !locate(gltf, token, accessor, error)) ||
        (sparse && !apply_sparse(gltf, sparse, accessor, error)))
        return false;
    if (json_spells(json, json_member(json, token, "normalized"), "true"))
        accessor->one = binary_one(accessor->type);
    return true;
}

void gltf_forget_accessors(Gltf *gltf)
{
    while (arrlen(gltf->dense_copies) > 0)
        free(arrpop(gltf->dense_copies));
}

bool gltf_image(Gltf *gltf, const Token *image, Bytes *file, Message *error)
{
    const Token *uri = json_member(&gltf->json, image, "uri");
    Bytes bytes = {0};
    if (uri)
        return read_uri(gltf, uri, file, error);
    if (!read_view(gltf, gltf_entry(gltf, BUFFER_VIEWS, image, "bufferView"), &bytes, error))
        return false;
    *file = (Bytes){copy_text(bytes.data, bytes.size), bytes.size};
    return true;
}
