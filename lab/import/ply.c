/* PLY, binary or text. */
#include "lab/import/binary.h"
#include "lab/import/reading.h"
#include "lab/import/words.h"

#include <float.h>
#include <stb_ds.h>

typedef enum {
    X,
    Y,
    Z,
    NX,
    NY,
    NZ,
    U,
    V,
    RED,
    GREEN,
    BLUE,
    ALPHA,
    CORNERS,
    CORNER_UVS,
    OTHER
} Role;

static const char *const names[OTHER] = {" x ",
                                         " y ",
                                         " z ",
                                         " nx ",
                                         " ny ",
                                         " nz ",
                                         " s u texture_u texture_s ",
                                         " t v texture_v texture_t ",
                                         " red r diffuse_red ",
                                         " green g diffuse_green ",
                                         " blue b diffuse_blue ",
                                         " alpha a ",
                                         " vertex_indices vertex_index ",
                                         " texcoord "};

typedef struct {
    Role role;
    NumberType type, length_type; /* the latter only for a list */
} Property;

typedef struct {
    Message name;
    double count;
    Property *properties; /* an stb_ds array */
} Element;

typedef struct {
    Model *model;
    Words words;
    const char *end;
    bool ascii, big_endian;
    Element *elements;
    ModelPart look;

    /* The row in hand. NAN is for what it does not have. */
    double values[OTHER + 1], *lists[2];
    uint32_t *face;
    int listed_vertices;
} Ply;

static NumberType take_type(Words *words)
{
    static const struct {
        const char *name, *alias;
        NumberType type;
    } types[] = {{"char", "int8", {1, SIGNED}},       {"uchar", "uint8", {1, UNSIGNED}},
                 {"short", "int16", {2, SIGNED}},     {"ushort", "uint16", {2, UNSIGNED}},
                 {"int", "int32", {4, SIGNED}},       {"uint", "uint32", {4, UNSIGNED}},
                 {"float", "float32", {4, FLOATING}}, {"double", "float64", {8, FLOATING}}};
    for (int i = 0; i < COUNT(types); i++)
        if (words_take(words, types[i].name) || words_take(words, types[i].alias))
            return types[i].type;
    return (NumberType){0};
}

static bool read_property(Ply *ply, Message *error)
{
    Property property = {0};
    bool is_list = words_take(&ply->words, "list");
    if (is_list)
        property.length_type = take_type(&ply->words);
    property.type = take_type(&ply->words);
    if (!property.type.size || (is_list && !property.length_type.size))
        return words_expected(&ply->words, "a type of number", error);
    Message name = words_word(&ply->words), spaced = message(" %s ", name.text);
    while (property.role < OTHER &&
           !(strstr(names[property.role], spaced.text) && is_list == (property.role >= CORNERS)))
        property.role++;
    if (property.role == OTHER)
        model_leave_out(ply->model, message("\"%.30s\"", printable(name.text).text).text);
    arrput(arrlast(ply->elements).properties, property);
    return true;
}

/* With several, each face says which is its own, and that is not read. */
static void use_texture(Ply *ply, Reading *reading, const char *name)
{
    if (reading->names_maps)
        model_leave_out(ply->model, "all but its first texture");
    else
        ply->look.image = add_image_file(reading, name);
}

static bool read_header(Ply *ply, Reading *reading, Message *error)
{
    Words *words = &ply->words;
    if (!words_take(words, "ply") && !words_take(words, "PLY"))
        return fail(error, "this is no PLY file: it does not begin with 'ply'");
    while (words_next_line(words)) {
        if (words_take(words, "format")) {
            ply->ascii = words_take(words, "ascii");
            ply->big_endian = words_take(words, "binary_big_endian");
        } else if (words_take(words, "comment") && words_take(words, "TextureFile")) {
            use_texture(ply, reading, words_rest(words).text);
        } else if (words_take(words, "element")) {
            arrput(ply->elements, (Element){.name = printable(words_word(words).text)});
            if (!words_number(words, &arrlast(ply->elements).count))
                return words_expected(words, "a count", error);
            if (!model_size_allowed(arrlast(ply->elements).count /
                                        (strcmp(arrlast(ply->elements).name.text, "face") ? 3 : 1),
                                    error))
                return false;
        } else if (ply->elements && words_take(words, "property") && !read_property(ply, error)) {
            return false;
        } else if (words_take(words, "end_header") && words_next_line(words)) {
            return true;
        }
    }
    return fail(error, "the file is cut short in its header");
}

/* Exporters write "nan" as the normal of a face with no area; such a normal is worked out anew. */
static bool may_be_missing(Role role)
{
    return role == NX || role == NY || role == NZ || role == OTHER;
}

static bool take_value(Ply *ply, NumberType type, bool optional, double *value, Message *error)
{
    *value = NAN;
    if (ply->ascii) {
        while (words_ended(&ply->words) && words_next_line(&ply->words))
            continue;
        if (optional && words_not_finite(&ply->words))
            return true;
        return words_number(&ply->words, value) || words_expected(&ply->words, "a number", error);
    }
    if (ply->end - ply->words.at < type.size)
        return fail(error, "the file is cut short");
    *value = binary_number(ply->words.at, type, ply->big_endian);
    ply->words.at += type.size;
    if (fabs(*value) <= FLT_MAX)
        return true;
    *value = NAN;
    return optional || fail(error, "a number is not finite");
}

static bool read_row(Ply *ply, const Element *element, Message *error)
{
    for (int i = 0; i < OTHER; i++)
        ply->values[i] = NAN;
    for (const Property *p = element->properties;
         p < element->properties + arrlen(element->properties); p++) {
        double length = 1, *value = &ply->values[p->role];
        if (p->length_type.size && !take_value(ply, p->length_type, false, &length, error))
            return false;
        double **list =
            p->role == CORNERS || p->role == CORNER_UVS ? &ply->lists[p->role - CORNERS] : NULL;
        for (size_t i = 0; (double)i < length; i++) {
            if (!take_value(ply, p->type, may_be_missing(p->role), value, error))
                return false;
            if (list) {
                arrsetlen(*list, i + 1);
                (*list)[i] = *value;
            }
        }
        if (list)
            *value = ceil(length);
        if (p->role >= RED && p->role <= ALPHA) /* some write 0 to 255 as floats, or as ints */
            *value /= p->type.size >= 4 && (*value > 1 || p->type.kind != FLOATING)
                          ? 255
                          : binary_one(p->type);
    }
    return true;
}

static void apply_color(const double *values, Vertex *vertex)
{
    for (int i = 0; i < 4; i++)
        if (!isnan(values[RED + i]))
            vertex->color.raw[i] = glm_clamp_zo((float)values[RED + i]);
}

static bool add_vertex(Ply *ply, Message *error)
{
    const double *v = ply->values;
    if (isnan(v[X] + v[Y] + v[Z]))
        return fail(error, "it lacks x, y or z");
    Vertex *vertex = geometry_add_vertices(&ply->model->geometry, 1);
    model_place(ply->model, vertex, v);
    if (!isnan(v[NX] + v[NY] + v[NZ]))
        vertex->normal = (vec3s){{v[NX], v[NY], v[NZ]}};
    if (!isnan(v[U] + v[V]))
        vertex->uv = (vec2s){{v[U], 1 - v[V]}}; /* PLY has v = 0 at the image's bottom */
    apply_color(v, vertex);
    ply->listed_vertices = ply->model->geometry.vertex_count;
    return true;
}

static bool add_face(Ply *ply, Message *error)
{
    if (!(ply->values[CORNERS] >= 3)) {
        model_leave_out(ply->model, "points and lines");
        return true;
    }
    Geometry *geometry = &ply->model->geometry;
    int count = (int)ply->values[CORNERS];
    bool has_uvs = ply->values[CORNER_UVS] == 2 * count;
    arrsetlen(ply->face, (size_t)count);
    for (int i = 0; i < count; i++) {
        double index = ply->lists[0][i];
        if (index < 0 || index >= ply->listed_vertices || index != floor(index))
            return fail(error, "index %g is out of range", index);
        ply->face[i] = (uint32_t)index;
        if (!has_uvs && isnan(ply->values[RED]))
            continue;
        /* What the face has of its own needs vertices of its own. */
        Vertex *own = geometry_add_vertices(geometry, 1);
        *own = geometry->vertices[ply->face[i]];
        ply->face[i] = (uint32_t)geometry->vertex_count - 1;
        apply_color(ply->values, own);
        if (has_uvs)
            own->uv = (vec2s){{ply->lists[1][2 * i], 1 - ply->lists[1][2 * i + 1]}};
    }
    return model_add_polygon(ply->model, ply->face, count, error);
}

static bool read_element(Ply *ply, const Element *element, Message *error)
{
    bool vertices = strcmp(element->name.text, "vertex") == 0;
    bool faces = strcmp(element->name.text, "face") == 0;
    if (!vertices && !faces && element->count > 0)
        model_leave_out(ply->model, message("the element \"%.30s\"", element->name.text).text);
    for (int row = 0; row < element->count && element->properties; row++)
        if (!read_row(ply, element, error) || (vertices && !add_vertex(ply, error)) ||
            (faces && !add_face(ply, error)))
            return fail(error, "%s %d of %.0f: %s", element->name.text, row + 1, element->count,
                        error->text);
    return true;
}

bool read_ply(Reading *reading, Bytes file, Message *error)
{
    Ply ply = {&reading->model,
               {without_bom(file).data, 1},
               .end = file.data + file.size,
               .look = plain_part};
    bool read = read_header(&ply, reading, error);
    for (int i = 0; i < arrlen(ply.elements); i++) {
        read = read && read_element(&ply, &ply.elements[i], error);
        arrfree(ply.elements[i].properties);
    }
    model_end_part(ply.model, ply.look, ply.model->geometry.index_count);
    arrfree(ply.elements);
    arrfree(ply.lists[0]);
    arrfree(ply.lists[1]);
    arrfree(ply.face);
    return read;
}
