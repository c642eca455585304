/* Wavefront OBJ. Faces count their vertices by line, so a line that is not understood is refused:
 * passing over it would scramble all that follows. */
#include "lab/import/mtl.h"
#include "lab/import/words.h"

#include <glad/gles2.h>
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

/* Faces that follow each other and have one material, which may be -1. */
typedef struct {
    int material, end_index;
} Stretch;

/* All but the materials are stb_ds arrays. */
typedef struct {
    Reading *reading;
    Words words;
    Position *positions;
    vec2s *uvs;
    vec3s *normals;
    Corner *corners;
    uint32_t *face;
    Stretch *stretches;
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

static void end_stretch(Obj *obj)
{
    int start = obj->stretches ? arrlast(obj->stretches).end_index : 0;
    int end = obj->reading->model.geometry.index_count;
    if (end > start)
        arrput(obj->stretches, ((Stretch){obj->material, end}));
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
    if (words_take(words, "mtllib")) {
        read_mtl(obj->reading, words_rest(words).text, &obj->materials);
    } else if (words_take(words, "usemtl")) {
        end_stretch(obj);
        obj->material = material_named(&obj->materials, words_rest(words).text);
    } else if (words_take(words, "l") || words_take(words, "p")) {
        model_leave_out(&obj->reading->model, "points and lines");
    } else if (!words_ended(words)) {
        return words_expected(words, "an OBJ keyword such as v or f", error);
    }
    return true;
}

/* Exporters write "nan" for a face with no area. Such a normal is 0 here, and worked out anew. */
static bool read_normal(Obj *obj, Message *error)
{
    double v[3] = {0};
    bool finite = true;
    for (int i = 0; i < 3; i++)
        if (words_not_finite(&obj->words))
            finite = false;
        else if (!words_number(&obj->words, &v[i]) && finite)
            return words_expected(&obj->words, "x y z", error);
    if (finite && !words_ended(&obj->words))
        return words_expected(&obj->words, "x y z", error);
    arrput(obj->normals, (finite ? (vec3s){{v[0], v[1], v[2]}} : GLMS_VEC3_ZERO));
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
    if (words_take(words, "vn"))
        return read_normal(obj, error);
    if (!words_take(words, "vt"))
        return read_rarer_line(obj, error);
    if (words_numbers(words, v, 3) < 1)
        return words_expected(words, "u and v", error);
    arrput(obj->uvs, ((vec2s){{v[0], 1 - v[1]}})); /* OBJ has v = 0 at the image's bottom */
    return true;
}

static void apply_material(const Material *material, Vertex *vertex)
{
    const ColorMap *map = &material->map;
    /* Maya writes Kd 0 0 0 where a map gives the colour. Multiplied, that would be black. */
    bool map_alone = map->name && glms_vec3_eq(glms_vec3(material->color), 0);
    vec4s factor = map_alone ? (vec4s){{1, 1, 1, material->color.w}} : material->color;
    vertex->color = glms_vec4_mul(vertex->color, factor);
    if (map->name) /* the options count v from the bottom, too */
        vertex->uv = (vec2s){{map->offset.x + map->scale.x * vertex->uv.x,
                              1 - map->offset.y - map->scale.y * (1 - vertex->uv.y)}};
}

/* Only at the end is it known whether colours run to 1 or to 255. */
static void color_vertices(Obj *obj)
{
    for (int i = 0; i < arrlen(obj->corners); i++) {
        const Corner *corner = &obj->corners[i];
        Vertex *vertex = &obj->reading->model.geometry.vertices[i];
        vec4s *color = &vertex->color;
        for (int k = 0; k < 4; k++)
            if (obj->positions[corner->position].color.raw[k] >= 0)
                color->raw[k] = fminf(1, obj->positions[corner->position].color.raw[k] /
                                             (obj->brightest >= 2 ? 255 : 1));
        if (corner->material >= 0)
            apply_material(&obj->materials[corner->material], vertex);
    }
}

static ModelPart look_of(Reading *reading, const Material *material)
{
    ModelPart look = plain_part;
    reading->has_materials |= material->is_defined;
    if (material->map.name)
        look.image = add_image_file(reading, material->map.name);
    if (material->map.clamps)
        look.wrap_s = look.wrap_t = GL_CLAMP_TO_EDGE;
    if (material->color.w == 0)
        model_leave_out(&reading->model,
                        message("the material \"%.40s\" (d 0 or Tr 1 makes it invisible)",
                                printable(material->key).text)
                            .text);
    return look;
}

/* Only at the end, as mtllib may come after the faces. */
static void make_parts(Obj *obj)
{
    Reading *reading = obj->reading;
    bool any_defined = false;
    for (int i = 0; i < shlen(obj->materials); i++)
        any_defined |= obj->materials[i].is_defined;
    end_stretch(obj);
    for (int i = 0; i < arrlen(obj->stretches); i++) {
        Stretch stretch = obj->stretches[i];
        const Material *material = stretch.material < 0 ? NULL : &obj->materials[stretch.material];
        if (material && !material->is_defined && any_defined)
            model_leave_out(&reading->model, "materials that are not defined");
        model_end_part(&reading->model, material ? look_of(reading, material) : plain_part,
                       stretch.end_index);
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
    if (read) {
        color_vertices(&obj);
        make_parts(&obj);
    }

    for (int i = 0; i < shlen(obj.materials); i++)
        free(obj.materials[i].map.name);
    shfree(obj.materials);
    arrfree(obj.positions);
    arrfree(obj.uvs);
    arrfree(obj.normals);
    arrfree(obj.corners);
    arrfree(obj.face);
    arrfree(obj.stretches);
    return read;
}
