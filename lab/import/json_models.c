/* JSON models beyond a single mesh: assimp2json's scenes and three.js's BufferGeometry. */
#include "lab/import/json_mesh.h"
#include "lab/import/nodes.h"
#include "lab/import/reading.h"

#include <stb_ds.h>
#include <string.h>

/* Both formats have v = 0 at the image's bottom. */
static void flip_uvs(Geometry *geometry)
{
    for (int i = 0; i < geometry->vertex_count; i++)
        geometry->vertices[i].uv.y = 1 - geometry->vertices[i].uv.y;
}

static bool read_buffer_geometry(const Json *json, const Token *data, Model *model, Message *error)
{
    static const char *const keys[MESH_ARRAYS] = {"position", "normal", "uv", "color", "index"};
    const Token *attributes = json_member(json, data, "attributes"), *arrays[MESH_ARRAYS];
    int found = 0;
    for (int kind = 0; kind < MESH_ARRAYS; kind++) {
        const Token *attribute =
            json_member(json, kind == MESH_INDICES ? data : attributes, keys[kind]);
        arrays[kind] = json_member(json, attribute, "array");
        found += attribute && kind != MESH_INDICES;
        if (attribute && !arrays[kind])
            return fail(error, "\"%s\" has no \"array\"; interleaved attributes are not read",
                        keys[kind]);
        if (kind != MESH_NORMALS &&
            json_spells(json, json_member(json, attribute, "normalized"), "true") &&
            !json_spells(json, json_member(json, attribute, "type"), "Float32Array"))
            return fail(error, "\"%s\" holds normalized whole numbers, which are not read",
                        keys[kind]);
        if (kind == MESH_POSITIONS &&
            json_index(json, json_member(json, attribute, "itemSize"), 0) != 3)
            return fail(error, "this BufferGeometry has no \"position\" with an \"itemSize\" of 3");
    }
    if (found < attributes->size || json_member(json, data, "morphAttributes"))
        model_leave_out(model, "attributes other than position, normal, uv and color");
    bool read = model_read_arrays(json, keys, arrays, model, error);
    flip_uvs(&model->geometry);
    return read;
}

static int add_node(const Json *json, const Token *token, Tree *tree)
{
    Matrix by_rows = IDENTITY;
    json_numbers(json, json_member(json, token, "transformation"), by_rows.m, 16);
    Node node = {.meshes = json_indices(json, json_member(json, token, "meshes"))};
    for (int i = 0; i < 16; i++)
        node.local.m[i] = by_rows.m[i % 4 * 4 + i / 4];
    JSON_FOR_EACH (child, json, json_member(json, token, "children")) {
        int index = add_node(json, child, tree);
        arrput(node.children, index);
    }
    arrput(tree->nodes, node);
    return (int)arrlen(tree->nodes) - 1;
}

static void apply_material(const Json *json, const Token *material, Reading *reading,
                           Geometry *mesh)
{
    double color[4] = {1, 1, 1, 1};
    JSON_FOR_EACH (property, json, json_member(json, material, "properties")) {
        const Token *key = json_member(json, property, "key"),
                    *value = json_member(json, property, "value");
        if (json_spells(json, key, "$clr.diffuse"))
            json_numbers(json, value, color, 3);
        else if (json_spells(json, key, "$mat.opacity") && value &&
                 !json_number(json, value, &color[3]))
            color[3] = 1;
        else if (json_spells(json, key, "$tex.file"))
            model_leave_out(&reading->model, "its textures");
    }
    vec4s factor = glms_vec4_clamp((vec4s){{color[0], color[1], color[2], color[3]}}, 0, 1);
    for (int i = 0; i < mesh->vertex_count; i++)
        mesh->vertices[i].color = glms_vec4_mul(mesh->vertices[i].color, factor);
}

static bool read_meshes(const Json *json, Reading *reading, Tree *tree, Message *error)
{
    const Token *root = json_member(json, json->tokens, "rootnode");
    int top = add_node(json, root, tree);
    JSON_FOR_EACH (mesh, json, json_member(json, json->tokens, "meshes")) {
        if (!root)
            arrput(tree->nodes[top].meshes, (int)arrlen(tree->meshes));
        arrput(tree->meshes, (TreeMesh){0});
        TreeMesh *entry = &arrlast(tree->meshes);
        Geometry *geometry = &entry->model.geometry;
        if (!model_read_mesh(json, mesh, &entry->model, error))
            return false;
        entry->size = fmax(geometry->index_count, geometry->vertex_count) / 3;
        if (root)
            flip_uvs(geometry);
        int wanted = json_index(json, json_member(json, mesh, "materialindex"), -1);
        JSON_FOR_EACH (material, json, json_member(json, json->tokens, "materials"))
            if (wanted-- == 0)
                apply_material(json, material, reading, geometry);
        if (entry->model.left_out.text[0] &&
            strcmp(entry->model.left_out.text, "\"numuvcomponents\"") != 0)
            model_leave_out(&reading->model, entry->model.left_out.text);
    }
    return tree_measure(tree, top, error) && tree_expand(tree, top, &reading->model, error);
}

static bool read_parsed(const Json *json, Reading *reading, Message *error)
{
    const Token *top = json->tokens, *meshes = json_member(json, top, "meshes");
    const Token *data = json_member(json, top, "data");
    if (json_member(json, data, "attributes"))
        return read_buffer_geometry(json, data, &reading->model, error);
    if (json_member(json, top, "geometries"))
        return fail(
            error,
            "this is a whole three.js scene; save its geometry.toJSON(), or export it as glTF");
    if (json_member(json, top, "accessors"))
        return fail(error, "this is glTF; give the file the extension .gltf");
    if (!meshes || meshes->type != TOKEN_ARRAY)
        return model_read_mesh(json, top, &reading->model, error);
    Tree tree = {0};
    bool read = read_meshes(json, reading, &tree, error);
    tree_free(&tree);
    return read;
}

bool read_json_model(Reading *reading, Bytes file, Message *error)
{
    Json json = {0};
    bool read = json_parse(file, &json, error) && read_parsed(&json, reading, error);
    json_free(&json);
    return read;
}
