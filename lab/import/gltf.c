/* glTF 2 and GLB: the scene's triangles, in their base colour. */
#include "lab/import/gltf_look.h"
#include "lab/import/gltf_skin.h"

#include <stb_ds.h>

enum { TRIANGLES = 4, TRIANGLE_STRIP, TRIANGLE_FAN };

#define MEMBER(object, key) json_member(&gltf->json, object, key)

enum { POSITION, NORMAL, UV, COLOR, JOINTS, WEIGHTS, ATTRIBUTES };

/* What a primitive's vertices are made from. */
typedef struct {
    Accessor attributes[ATTRIBUTES]; /* one that is absent has no data */
    Look look;
    const Matrix *joints; /* an stb_ds array, or NULL if it has no skin */
} VertexSource;

/* False if it holds a number that is not finite. */
static bool make_vertex(const VertexSource *source, int index, Model *model)
{
    const Accessor *from = source->attributes;
    double v[ATTRIBUTES][4] = {[COLOR] = {1, 1, 1, 1}};
    for (int kind = 0; kind < ATTRIBUTES; kind++)
        for (int k = 0; from[kind].data && k < from[kind].components; k++)
            v[kind][k] = accessor_value(&from[kind], index, k);
    if (source->joints)
        skin_vertex(source->joints, v[JOINTS], v[WEIGHTS], v[POSITION], v[NORMAL]);

    Vertex *vertex = geometry_add_vertices(&model->geometry, 1);
    model_place(model, vertex, v[POSITION]);
    vertex->normal = (vec3s){{v[NORMAL][0], v[NORMAL][1], v[NORMAL][2]}};
    if (from[UV].data)
        vertex->uv = look_uv(&source->look, v[UV]);
    vec4s color = {{v[COLOR][0], v[COLOR][1], v[COLOR][2], v[COLOR][3]}};
    vertex->color = look_color(&source->look, color);
    return glms_vec3_isvalid(vertex->position) && glms_vec4_isvalid(color) &&
           (!from[UV].data || isfinite(vertex->uv.x + vertex->uv.y));
}

static bool find_attributes(Gltf *gltf, const Token *primitive, VertexSource *source,
                            Message *error)
{
    Message uvs = message("TEXCOORD_%d", source->look.uv_set);
    const char *const names[] = {"POSITION", "NORMAL",   uvs.text,
                                 "COLOR_0",  "JOINTS_0", "WEIGHTS_0"};
    const Token *attributes = MEMBER(primitive, "attributes");
    Accessor *found = source->attributes;
    for (int kind = 0; kind < (source->joints ? ATTRIBUTES : JOINTS); kind++) {
        if (!MEMBER(attributes, names[kind]))
            continue;
        if (!gltf_accessor(gltf, gltf_entry(gltf, ACCESSORS, attributes, names[kind]), &found[kind],
                           error))
            return false;
        if (found[kind].components > 4)
            return fail(error, "%s holds matrices and not vectors", names[kind]);
        if (found[kind].count < found[POSITION].count ||
            found[kind].components < (kind == UV ? 2 : 3))
            return fail(error, "%s has too few numbers for the vertices", names[kind]);
    }
    if (found[COLOR].data) /* colours are fractions, even where the file forgets to say so */
        found[COLOR].one = binary_one(found[COLOR].type);
    return true;
}

static int mode_of(const Gltf *gltf, const Token *primitive)
{
    return json_index(&gltf->json, MEMBER(primitive, "mode"), TRIANGLES);
}

static int count_of(const Gltf *gltf, const Token *object, const char *key)
{
    return json_index(&gltf->json, MEMBER(gltf_entry(gltf, ACCESSORS, object, key), "count"), 0);
}

/* As the limit counts it: many vertices weigh as much as their triangles would. */
static double size_of(const Gltf *gltf, const Token *primitive)
{
    int vertices = count_of(gltf, MEMBER(primitive, "attributes"), "POSITION");
    int corners = MEMBER(primitive, "indices") ? count_of(gltf, primitive, "indices") : vertices;
    int mode = mode_of(gltf, primitive);
    return mode < TRIANGLES
               ? 0
               : fmax(0, fmax(vertices / 3.0, mode == TRIANGLES ? corners / 3.0 : corners));
}

static bool read_primitive(Gltf *gltf, const Token *primitive, const Matrix *joints, Model *model,
                           Message *error)
{
    int mode = mode_of(gltf, primitive), first = model->geometry.vertex_count;
    VertexSource source = {.look =
                               look_of(gltf, gltf_entry(gltf, MATERIALS, primitive, "material")),
                           .joints = joints};
    const Accessor *positions = &source.attributes[POSITION];
    Accessor indices = {0};
    gltf_forget_accessors(gltf);
    if (!find_attributes(gltf, primitive, &source, error) ||
        (MEMBER(primitive, "indices") &&
         !gltf_accessor(gltf, gltf_entry(gltf, ACCESSORS, primitive, "indices"), &indices, error)))
        return false;

    /* With no normals glTF asks for flat faces, so each corner gets a vertex of its own. */
    bool flat = !source.attributes[NORMAL].data, finite = true;
    int count = indices.data ? indices.count : positions->count;
    if (mode == TRIANGLES && count % 3 != 0)
        return fail(error, "a mesh has %d corners, not a whole number of triangles", count);
    for (int i = 0; i < positions->count && !flat; i++)
        finite &= make_vertex(&source, i, model);
    for (int i = 0; i < (mode == TRIANGLES ? count : 3 * (count - 2)) && positions->data; i++) {
        int face = i / 3, k = i % 3;
        int corner = mode == TRIANGLES      ? i
                     : mode == TRIANGLE_FAN ? (k == 2 ? 0 : face + 1 + k)
                                            : face + (face % 2 && k > 0 ? 3 - k : k);
        double index = indices.data ? accessor_value(&indices, corner, 0) : corner;
        if (!(index >= 0 && index < positions->count))
            return fail(error, "a face holds index %.0f, which is out of range", index);
        *geometry_add_indices(&model->geometry, 1) =
            flat ? model->geometry.vertex_count : first + (int)index;
        finite &= !flat || make_vertex(&source, (int)index, model);
    }
    model_end_part(model, source.look.part, model->geometry.index_count);
    return finite || fail(error, "a vertex holds a number that is not finite");
}

static Node read_node(const Gltf *gltf, const Token *token)
{
    const Json *json = &gltf->json;
    double t[3] = {0}, r[4] = {[3] = 1}, s[3] = {1, 1, 1};
    json_numbers(json, MEMBER(token, "translation"), t, 3);
    json_numbers(json, MEMBER(token, "rotation"), r, 4);
    json_numbers(json, MEMBER(token, "scale"), s, 3);
    mat4s turn = glms_quat_mat4((versors){{r[0], r[1], r[2], r[3]}});

    Node node = {IDENTITY, MEMBER(token, "skin") != NULL,
                 .children = json_indices(json, MEMBER(token, "children"))};
    for (int i = 0; i < 3; i++) {
        node.local.m[12 + i] = t[i];
        for (int k = 0; k < 3; k++)
            node.local.m[4 * i + k] = turn.raw[i][k] * s[i];
    }
    json_numbers(json, MEMBER(token, "matrix"), node.local.m, 16);
    if (MEMBER(token, "mesh"))
        arrput(node.meshes, json_index(json, MEMBER(token, "mesh"), 0));
    return node;
}

/* Its last node is the scene. */
static void plan_tree(Gltf *gltf, Tree *tree)
{
    const Json *json = &gltf->json;
    for (int i = 0; i < arrlen(gltf->lists[MESHES]); i++) {
        arrput(tree->meshes, (TreeMesh){0});
        JSON_FOR_EACH (primitive, json, MEMBER(gltf->lists[MESHES][i], "primitives")) {
            tree->meshes[i].size += size_of(gltf, primitive);
            if (mode_of(gltf, primitive) < TRIANGLES)
                model_leave_out(&gltf->reading->model, "points and lines");
            if (MEMBER(primitive, "targets"))
                model_leave_out(&gltf->reading->model, "morph targets");
        }
    }
    JSON_FOR_EACH (node, json, MEMBER(json->tokens, "nodes"))
        arrput(tree->nodes, read_node(gltf, node));

    const Token *scene = gltf_entry(gltf, SCENES, json->tokens, "scene");
    if (!scene && gltf->lists[SCENES])
        scene = gltf->lists[SCENES][0];
    Node top = {IDENTITY, .children = json_indices(json, MEMBER(scene, "nodes"))};
    for (int i = 0; !scene && i < arrlen(tree->meshes); i++)
        arrput(top.meshes, i);
    arrput(tree->nodes, top);
}

static bool check_features(Gltf *gltf, Message *error)
{
    static const char *const unread[][2] = {{"animations", "animations"}, {"cameras", "cameras"}};
    const Json *json = &gltf->json;
    for (int i = 0; i < COUNT(unread); i++)
        if (MEMBER(json->tokens, unread[i][0]) && MEMBER(json->tokens, unread[i][0])->size > 0)
            model_leave_out(&gltf->reading->model, unread[i][1]);
    if (arrlen(gltf->lists[SCENES]) > 1)
        model_leave_out(&gltf->reading->model, "all but one of its scenes");

    for (int required = 0; required <= 1; required++)
        JSON_FOR_EACH (name, json,
                       MEMBER(json->tokens, required ? "extensionsRequired" : "extensionsUsed")) {
            Message text = printable(
                message("%.*s", name->end - name->start, json->text.data + name->start).text);
            if (strstr(" KHR_mesh_quantization KHR_texture_transform "
                       "KHR_materials_pbrSpecularGlossiness ",
                       message(" %s ", text.text).text))
                continue;
            if (required && !strstr(text.text, "_materials_") && !strstr(text.text, "_texture_") &&
                !strstr(text.text, "_lights_"))
                return fail(error,
                            "it needs the extension %s, which is not read; export it again without",
                            text.text);
            model_leave_out(&gltf->reading->model, text.text);
        }
    return true;
}

/* A mesh that several nodes name is read once, with the skin of the first. */
static bool read_mesh(Gltf *gltf, Tree *tree, int index, const Token *skin, Message *error)
{
    Model *model = &tree->meshes[index].model;
    if (model->has_origin)
        return true;
    Matrix *joints = NULL;
    bool read = !skin || skin_joints(gltf, tree, skin, &joints, error);
    JSON_FOR_EACH (primitive, &gltf->json, MEMBER(gltf->lists[MESHES][index], "primitives"))
        if (read && mode_of(gltf, primitive) >= TRIANGLES)
            read = read_primitive(gltf, primitive, joints, model, error);
    arrfree(joints);
    return read;
}

static bool read_scene(Gltf *gltf, Tree *tree, Message *error)
{
    plan_tree(gltf, tree);
    int top = (int)arrlen(tree->nodes) - 1;
    if (!tree_measure(tree, top, error))
        return false;
    for (int index = 0; index <= top; index++) {
        const Node *node = &tree->nodes[index];
        const Token *skin =
            index < top ? gltf_entry(gltf, SKINS, gltf->lists[NODES][index], "skin") : NULL;
        for (int i = 0; node->state == MEASURED && i < arrlen(node->meshes); i++)
            if (!read_mesh(gltf, tree, node->meshes[i], skin, error))
                return false;
    }
    return tree_expand(tree, top, &gltf->reading->model, error);
}

bool read_gltf(Reading *reading, Bytes file, Message *error)
{
    Gltf gltf = {.reading = reading};
    Tree tree = {0};
    bool read = gltf_open(&gltf, file, error) && check_features(&gltf, error) &&
                read_scene(&gltf, &tree, error);
    tree_free(&tree);
    gltf_close(&gltf);
    return read;
}
