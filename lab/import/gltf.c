/* glTF 2 and GLB: the scene's triangles, in their base colour. */
#include "lab/import/gltf_data.h"

#include <stb_ds.h>

enum { TRIANGLES = 4, TRIANGLE_STRIP, TRIANGLE_FAN };

#define MEMBER(object, key) json_member(&gltf->json, object, key)

typedef struct {
    vec4s color;
    AlphaMode alpha_mode;
    double cutoff;
    bool textured;
    int uv_set;
    double uv_offset[2], uv_scale[2], uv_rotation; /* KHR_texture_transform */
} Look;

static void use_texture(Gltf *gltf, const Token *reference, Look *look)
{
    Reading *reading = gltf->reading;
    const Token *image =
        gltf_entry(gltf, IMAGES, gltf_entry(gltf, TEXTURES, reference, "index"), "source");
    const Token *moved = MEMBER(MEMBER(reference, "extensions"), "KHR_texture_transform");
    look->uv_set = json_index(&gltf->json, MEMBER(reference, "texCoord"), 0);
    json_numbers(&gltf->json, MEMBER(moved, "offset"), look->uv_offset, 2);
    json_numbers(&gltf->json, MEMBER(moved, "scale"), look->uv_scale, 2);
    if (MEMBER(moved, "rotation") &&
        !json_number(&gltf->json, MEMBER(moved, "rotation"), &look->uv_rotation))
        look->uv_rotation = 0;

    Message error;
    bool first = note_texture(reading, message("%d", image ? image->start : 0).text);
    if (first && !gltf_image(gltf, image, &reading->texture, &error))
        model_leave_out(&reading->model, message("its texture (%s)", error.text).text);
    if (first || look->alpha_mode == ALPHA_BLEND)
        reading->alpha_mode = look->alpha_mode;
    reading->alpha_cutoff = (float)look->cutoff / fmaxf(look->color.w, 1e-6f);
}

static Look look_of(Gltf *gltf, const Token *material)
{
    const Json *json = &gltf->json;
    const Token *pbr = MEMBER(material, "pbrMetallicRoughness"),
                *mode = MEMBER(material, "alphaMode");
    const Token *older =
        MEMBER(MEMBER(material, "extensions"), "KHR_materials_pbrSpecularGlossiness");
    double c[4] = {1, 1, 1, 1};
    json_numbers(json, older ? MEMBER(older, "diffuseFactor") : MEMBER(pbr, "baseColorFactor"), c,
                 4);
    Look look = {glms_vec4_clamp((vec4s){{c[0], c[1], c[2], c[3]}}, 0, 1),
                 json_spells(json, mode, "BLEND")  ? ALPHA_BLEND
                 : json_spells(json, mode, "MASK") ? ALPHA_MASK
                                                   : ALPHA_OPAQUE,
                 .uv_scale = {1, 1}};
    if (!MEMBER(material, "alphaCutoff") ||
        !json_number(json, MEMBER(material, "alphaCutoff"), &look.cutoff))
        look.cutoff = 0.5;
    const Token *texture =
        older ? MEMBER(older, "diffuseTexture") : MEMBER(pbr, "baseColorTexture");
    if (texture)
        use_texture(gltf, texture, &look);
    look.textured = texture != NULL;
    if (MEMBER(material, "normalTexture") || MEMBER(material, "emissiveTexture") ||
        MEMBER(material, "occlusionTexture") || MEMBER(pbr, "metallicRoughnessTexture"))
        model_leave_out(&gltf->reading->model, "maps other than the colour");
    return look;
}

/* Position, normal, UV and colour; one that is absent has no data. */
static bool make_vertex(const Accessor from[4], int index, const Look *look, Model *model)
{
    double v[4][4] = {[3] = {1, 1, 1, 1}};
    for (int kind = 0; kind < 4; kind++)
        for (int k = 0; from[kind].data && k < from[kind].components; k++)
            v[kind][k] = accessor_value(&from[kind], index, k);
    Vertex *vertex = geometry_add_vertices(&model->geometry, 1);
    model_place(model, vertex, v[0]);
    vertex->normal = (vec3s){{v[1][0], v[1][1], v[1][2]}};
    if (from[2].data) {
        double x = v[2][0] * look->uv_scale[0], y = v[2][1] * look->uv_scale[1],
               turn = look->uv_rotation;
        vertex->uv = (vec2s){{look->uv_offset[0] + x * cos(turn) + y * sin(turn),
                              look->uv_offset[1] - x * sin(turn) + y * cos(turn)}};
    }
    vec4s color = glms_vec4_mul((vec4s){{v[3][0], v[3][1], v[3][2], v[3][3]}}, look->color);
    vertex->color = glms_vec4_clamp(color, 0, 1);
    if (look->alpha_mode != ALPHA_BLEND)
        vertex->color.w = look->alpha_mode == ALPHA_OPAQUE || color.w >= look->cutoff;
    if (!look->textured)
        note_no_texture(vertex);
    return glms_vec3_isvalid(vertex->position) && glms_vec4_isvalid(color) &&
           (!from[2].data || isfinite(vertex->uv.x + vertex->uv.y));
}

static bool find_attributes(Gltf *gltf, const Token *primitive, int uv_set, Accessor found[4],
                            Message *error)
{
    Message uvs = message("TEXCOORD_%d", uv_set);
    const char *const names[] = {"POSITION", "NORMAL", uvs.text, "COLOR_0"};
    const Token *attributes = MEMBER(primitive, "attributes");
    for (int kind = 0; kind < COUNT(names); kind++) {
        if (!MEMBER(attributes, names[kind]))
            continue;
        if (!gltf_accessor(gltf, gltf_entry(gltf, ACCESSORS, attributes, names[kind]), &found[kind],
                           error))
            return false;
        if (found[kind].count < found[0].count || found[kind].components < (kind == 2 ? 2 : 3))
            return fail(error, "%s has too few numbers for the vertices", names[kind]);
    }
    if (found[3].data) /* colours are fractions, even where the file forgets to say so */
        found[3].one = binary_one(found[3].type);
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

static bool read_primitive(Gltf *gltf, const Token *primitive, Model *model, Message *error)
{
    int mode = mode_of(gltf, primitive), first = model->geometry.vertex_count;
    Look look = look_of(gltf, gltf_entry(gltf, MATERIALS, primitive, "material"));
    Accessor attributes[4] = {0}, indices = {0};
    gltf_forget_accessors(gltf);
    if (!find_attributes(gltf, primitive, look.uv_set, attributes, error) ||
        (MEMBER(primitive, "indices") &&
         !gltf_accessor(gltf, gltf_entry(gltf, ACCESSORS, primitive, "indices"), &indices, error)))
        return false;

    /* With no normals glTF asks for flat faces, so each corner gets a vertex of its own. */
    bool flat = !attributes[1].data, finite = true;
    int count = indices.data ? indices.count : attributes[0].count;
    if (mode == TRIANGLES && count % 3 != 0)
        return fail(error, "a mesh has %d corners, not a whole number of triangles", count);
    for (int i = 0; i < attributes[0].count && !flat; i++)
        finite &= make_vertex(attributes, i, &look, model);
    for (int i = 0; i < (mode == TRIANGLES ? count : 3 * (count - 2)) && attributes[0].data; i++) {
        int face = i / 3, k = i % 3;
        int corner = mode == TRIANGLES      ? i
                     : mode == TRIANGLE_FAN ? (k == 2 ? 0 : face + 1 + k)
                                            : face + (face % 2 && k > 0 ? 3 - k : k);
        double index = indices.data ? accessor_value(&indices, corner, 0) : corner;
        if (!(index >= 0 && index < attributes[0].count))
            return fail(error, "a face holds index %.0f, which is out of range", index);
        *geometry_add_indices(&model->geometry, 1) =
            flat ? model->geometry.vertex_count : first + (int)index;
        finite &= !flat || make_vertex(attributes, (int)index, &look, model);
    }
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
        arrput(node.parts, json_index(json, MEMBER(token, "mesh"), 0));
    return node;
}

/* Its last node is the scene. */
static void plan_tree(Gltf *gltf, Tree *tree)
{
    const Json *json = &gltf->json;
    for (int i = 0; i < arrlen(gltf->lists[MESHES]); i++) {
        arrput(tree->parts, (Part){0});
        JSON_FOR_EACH (primitive, json, MEMBER(gltf->lists[MESHES][i], "primitives")) {
            tree->parts[i].size += size_of(gltf, primitive);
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
    for (int i = 0; !scene && i < arrlen(tree->parts); i++)
        arrput(top.parts, i);
    arrput(tree->nodes, top);
}

static bool check_features(Gltf *gltf, Message *error)
{
    static const char *const unread[][2] = {
        {"animations", "animations"}, {"skins", "skinning"}, {"cameras", "cameras"}};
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

static bool read_scene(Gltf *gltf, Tree *tree, Message *error)
{
    plan_tree(gltf, tree);
    int top = (int)arrlen(tree->nodes) - 1;
    if (!tree_measure(tree, top, error))
        return false;
    for (const Node *node = tree->nodes; node <= tree->nodes + top; node++)
        for (int i = 0; node->state == MEASURED && i < arrlen(node->parts); i++) {
            Model *part = &tree->parts[node->parts[i]].model;
            const Token *primitives = MEMBER(gltf->lists[MESHES][node->parts[i]], "primitives");
            JSON_FOR_EACH (primitive, &gltf->json, part->has_origin ? NULL : primitives)
                if (mode_of(gltf, primitive) >= TRIANGLES &&
                    !read_primitive(gltf, primitive, part, error))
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
