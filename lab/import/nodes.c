#include "lab/import/nodes.h"

#include <float.h>
#include <limits.h>
#include <stb_ds.h>

enum { MAX_NODE_DEPTH = 1000 };

static bool measure(Tree *tree, int index, int depth, Message *error)
{
    if (index < 0 || index >= arrlen(tree->nodes))
        return fail(error, "a node that is named is not there");
    Node *node = &tree->nodes[index];
    if (node->state == MEASURED)
        return true;
    if (node->state == MEASURING || depth > MAX_NODE_DEPTH)
        return fail(error, "its nodes form a loop, or go deeper than the limit of 1,000");
    node->state = MEASURING;
    for (int i = 0; i < arrlen(node->meshes); i++) {
        if (node->meshes[i] < 0 || node->meshes[i] >= arrlen(tree->meshes))
            return fail(error, "node %d names a mesh that is not there", index);
        node->size += tree->meshes[node->meshes[i]].size;
    }
    for (int i = 0; i < arrlen(node->children); i++) {
        if (!measure(tree, node->children[i], depth + 1, error))
            return false;
        node->size += tree->nodes[node->children[i]].size;
        tree->nodes[node->children[i]].parent = node;
    }
    node->state = MEASURED;
    return model_size_allowed(node->size, error);
}

bool tree_measure(Tree *tree, int root, Message *error)
{
    return measure(tree, root, 0, error);
}

Matrix matrix_product(const Matrix *a, const Matrix *b)
{
    Matrix result = {0};
    for (int i = 0; i < 16; i++)
        for (int k = 0; k < 4; k++)
            result.m[i] += a->m[4 * k + i % 4] * b->m[i / 4 * 4 + k];
    return result;
}

Matrix tree_world_matrix(const Tree *tree, int index)
{
    Matrix world = IDENTITY;
    for (const Node *node = &tree->nodes[index]; node; node = node->parent)
        world = matrix_product(&node->local, &world);
    return world;
}

static bool add_copy(const Model *mesh, const double *m, Model *model, Message *error)
{
    mat3s linear;
    for (int i = 0; i < 9; i++)
        linear.raw[i / 3][i % 3] = (float)fmax(-1e12, fmin(m[i / 3 * 4 + i % 3], 1e12));
    mat3s for_normals = glms_mat3_transpose(glms_mat3_inv(linear));

    const Geometry *from = &mesh->geometry;
    uint32_t first = (uint32_t)model->geometry.vertex_count;
    Vertex *to = geometry_add_vertices(&model->geometry, from->vertex_count);
    for (int i = 0; i < from->vertex_count; i++) {
        double local[3], placed[3];
        model_position(mesh, &from->vertices[i], local);
        for (int k = 0; k < 3; k++) {
            placed[k] = m[k] * local[0] + m[4 + k] * local[1] + m[8 + k] * local[2] + m[12 + k];
            if (!(fabs(placed[k]) <= FLT_MAX))
                return fail(error, "a node moves a vertex beyond what a float can hold");
        }
        to[i] = from->vertices[i];
        model_place(model, &to[i], placed);
        vec3s normal = glms_mat3_mulv(for_normals, to[i].normal);
        to[i].normal = glms_vec3_isvalid(normal) ? normal : GLMS_VEC3_ZERO;
    }

    /* A mirroring transform turns the faces inside out unless two corners swap. */
    bool mirrored = glms_mat3_det(linear) < 0;
    uint32_t *indices = geometry_add_indices(&model->geometry, from->index_count);
    for (int i = 0; i < from->index_count; i++)
        indices[i] = first + from->indices[mirrored ? i + 2 - i % 3 * 2 : i];

    int end = model->geometry.index_count - from->index_count;
    for (int i = 0; i < arrlen(mesh->parts); i++) {
        end += mesh->parts[i].index_count;
        model_end_part(model, mesh->parts[i], end);
    }
    return true;
}

static bool expand(const Tree *tree, const Node *node, Matrix above, Model *model, Message *error)
{
    Matrix world = matrix_product(&above, &node->local), used = node->in_world ? IDENTITY : world;
    for (int i = 0; i < arrlen(node->meshes); i++)
        if (!add_copy(&tree->meshes[node->meshes[i]].model, used.m, model, error))
            return false;
    for (int i = 0; i < arrlen(node->children); i++) {
        const Node *child = &tree->nodes[node->children[i]];
        if (child->size > 0 && !expand(tree, child, world, model, error))
            return false;
    }
    return true;
}

bool tree_expand(const Tree *tree, int root, Model *model, Message *error)
{
    return expand(tree, &tree->nodes[root], IDENTITY, model, error);
}

void tree_free(Tree *tree)
{
    for (int i = 0; i < arrlen(tree->nodes); i++) {
        arrfree(tree->nodes[i].meshes);
        arrfree(tree->nodes[i].children);
    }
    for (int i = 0; i < arrlen(tree->meshes); i++)
        model_free(&tree->meshes[i].model);
    arrfree(tree->nodes);
    arrfree(tree->meshes);
}

void json_numbers(const Json *json, const Token *array, double *numbers, int most)
{
    double number;
    for (int i = 0; array && array->type == TOKEN_ARRAY && i < array->size && i < most; i++)
        if (json_number(json, array + 1 + i, &number))
            numbers[i] = number;
}

int json_index(const Json *json, const Token *token, int absent)
{
    double number;
    if (!token)
        return absent;
    return json_number(json, token, &number) && number >= 0 && number <= INT_MAX ? (int)number : -1;
}

int *json_indices(const Json *json, const Token *array)
{
    int *indices = NULL;
    JSON_FOR_EACH (item, json, array)
        arrput(indices, json_index(json, item, -1));
    return indices;
}
