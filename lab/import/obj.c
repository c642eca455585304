/* Wavefront OBJ. Faces count their vertices by line, so a line that is not understood is refused:
 * passing over it would scramble all that follows. */
#include "lab/import/mtl.h"
#include "lab/import/words.h"

#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    double at[3];
    vec4s color; /* negative if it has none */
    int newest;  /* the last Corner made of it, or -1 */
} Position;

/* One for each of the model's vertices. Absent parts are -1. */
typedef struct {
    int position, uv, normal, material;
    int older; /* another of the same position */
} Corner;

/* All but the materials are stb_ds arrays. */
typedef struct {
    Reading *reading;
    Words words;
    Position *positions;
    vec2s *uvs;
    vec3s *normals;
    Corner *corners;
    uint32_t *face;
    Material *materials;
    int material;
    float brightest;
} Obj;

static bool read_position(Obj *obj, Message *error)
{
    double v[7] = {[6] = -1};
    int count = words_numbers(&obj->words, v, COUNT(v));
    if (count < 3 || count == 5)
        return words_expected(&obj->words, "x y z, and perhaps a colour", error);
    Position position = {{v[0], v[1], v[2]}, {{-1, -1, -1, -1}}, -1};
    for (int i = 3; i < count && count >= 6; i++) {
        if (v[i] < 0 || v[i] > 255)
            return fail(error, "line %d: %g is no colour; those run to 1 or to 255",
                        obj->words.line, v[i]);
        position.color.raw[i - 3] = (float)v[i];
        obj->brightest = fmaxf(obj->brightest, (float)v[i]);
    }
    arrput(obj->positions, position);
    return true;
}

/* From 1, or back from the end if negative. */
static bool read_index(Obj *obj, const char *what, int count, int *index, Message *error)
{
    const char *at = obj->words.at + (*obj->words.at == '-');
    long long number = 0;
    for (; *at >= '0' && *at <= '9' && number <= count; at++)
        number = 10 * number + (*at - '0');
    if (number < 1 || number > count)
        return words_expected(&obj->words, message("a %s from 1 to %d", what, count).text, error);
    *index = (int)(*obj->words.at == '-' ? count - number : number - 1);
    obj->words.at = at;
    return true;
}

static uint32_t vertex_for(Obj *obj, Corner corner)
{
    /* A vertex that is made twice only costs memory, so the search can be short. */
    Position *position = &obj->positions[corner.position];
    for (int at = position->newest, tries = 0; at >= 0 && tries < 16;
         at = obj->corners[at].older, tries++)
        if (memcmp(&obj->corners[at], &corner, offsetof(Corner, older)) == 0)
            return (uint32_t)at;
    corner.older = position->newest;
    position->newest = (int)arrlen(obj->corners);
    arrput(obj->corners, corner);

    Vertex *vertex = geometry_add_vertices(&obj->reading->model.geometry, 1);
    model_place(&obj->reading->model, vertex, position->at);
    if (corner.uv >= 0)
        vertex->uv = obj->uvs[corner.uv];
    if (corner.normal >= 0)
        vertex->normal = obj->normals[corner.normal];
    return (uint32_t)position->newest;
}

static bool take_slash(Words *words)
{
    return *words->at == '/' && *++words->at && strchr("-0123456789", *words->at);
}

static bool read_face(Obj *obj, Message *error)
{
    Words *words = &obj->words;
    int count = 0;
    for (; !words_ended(words); count++) {
        Corner corner = {-1, -1, -1, obj->material, -1};
        if (!read_index(obj, "vertex", (int)arrlen(obj->positions), &corner.position, error) ||
            (take_slash(words) &&
             !read_index(obj, "vt", (int)arrlen(obj->uvs), &corner.uv, error)) ||
            (take_slash(words) &&
             !read_index(obj, "vn", (int)arrlen(obj->normals), &corner.normal, error)))
            return false;
        arrsetlen(obj->face, (size_t)count + 1);
        obj->face[count] = vertex_for(obj, corner);
    }
    return count >= 3 ? model_add_polygon(&obj->reading->model, obj->face, count, error)
                      : words_expected(words, "three or more corners", error);
}

static bool read_rarer_line(Obj *obj, Message *error)
{
    static const char *const of_no_effect[] = {"o", "g", "s", "mg", "lod", "usemap", "maplib"};
    static const char *const of_curves[] = {"vp",   "cstype", "deg",  "curv", "curv2", "surf",
                                            "parm", "trim",   "hole", "bmat", "step",  "end"};
    Words *words = &obj->words;
    for (int i = 0; i < COUNT(of_no_effect); i++)
        if (words_take(words, of_no_effect[i]))
            return true;
    for (int i = 0; i < COUNT(of_curves); i++)
        if (words_take(words, of_curves[i])) {
            model_leave_out(&obj->reading->model, "curves and surfaces");
            return true;
        }
    if (words_take(words, "mtllib"))
        return read_mtl(obj->reading, words_rest(words).text, &obj->materials, error);
    if (words_take(words, "usemtl")) {
        obj->material = (int)shgeti(obj->materials, words_rest(words).text);
        if (obj->material < 0 && shlen(obj->materials) > 0)
            model_leave_out(&obj->reading->model, "materials that are not defined");
    } else if (words_take(words, "l") || words_take(words, "p")) {
        model_leave_out(&obj->reading->model, "points and lines");
    } else if (!words_ended(words)) {
        return words_expected(words, "an OBJ keyword such as v or f", error);
    }
    return true;
}

static bool read_line(Obj *obj, Message *error)
{
    Words *words = &obj->words;
    double v[3] = {0};
    if (words_take(words, "v"))
        return read_position(obj, error);
    if (words_take(words, "f"))
        return read_face(obj, error);
    if (words_take(words, "vt")) {
        if (words_numbers(words, v, 3) < 1)
            return words_expected(words, "u and v", error);
        arrput(obj->uvs, ((vec2s){{v[0], 1 - v[1]}})); /* OBJ has v = 0 at the image's bottom */
    } else if (words_take(words, "vn")) {
        /* Exporters write "nan" for a face with no area; such a normal is worked out anew. */
        bool absent =
            !words_ended(words) && strncmp(words->at + (*words->at == '-'), "nan", 3) == 0;
        if (!absent && words_numbers(words, v, 3) != 3)
            return words_expected(words, "x y z", error);
        arrput(obj->normals, ((vec3s){{v[0], v[1], v[2]}}));
    } else {
        return read_rarer_line(obj, error);
    }
    return true;
}

/* Only at the end is it known whether colours run to 1 or to 255. */
static void color_vertices(Obj *obj)
{
    for (int i = 0, last_material = -1; i < arrlen(obj->corners); i++) {
        const Corner *corner = &obj->corners[i];
        Vertex *vertex = &obj->reading->model.geometry.vertices[i];
        vec4s *color = &vertex->color;
        for (int k = 0; k < 4; k++)
            if (obj->positions[corner->position].color.raw[k] >= 0)
                color->raw[k] = fminf(1, obj->positions[corner->position].color.raw[k] /
                                             (obj->brightest >= 2 ? 255 : 1));
        const Material *material = corner->material < 0 ? NULL : &obj->materials[corner->material];
        if (material)
            *color = glms_vec4_mul(*color, material->color);
        if (!material || !material->texture)
            note_no_texture(vertex);
        else if (corner->material != last_material)
            use_texture_file(obj->reading, material->texture);
        last_material = corner->material;
    }
}

bool read_obj(Reading *reading, Bytes file, Message *error)
{
    Obj obj = {reading, .material = -1};
    sh_new_arena(obj.materials);
    bool read = words_start(&obj.words, file, error);
    do
        read = read && read_line(&obj, error);
    while (read && words_next_line(&obj.words));
    if (read)
        color_vertices(&obj);

    for (int i = 0; i < shlen(obj.materials); i++)
        free(obj.materials[i].texture);
    shfree(obj.materials);
    arrfree(obj.positions);
    arrfree(obj.uvs);
    arrfree(obj.normals);
    arrfree(obj.corners);
    arrfree(obj.face);
    return read;
}
