/* Trees of nodes that place copies of meshes, as glTF and assimp2json have them. */
#pragma once

#include "lab/import/json.h"
#include "lab/import/model.h"

/* By columns, as GL has them. In double, as a translation may be far larger than the model. */
typedef struct {
    double m[16];
} Matrix;

#define IDENTITY ((Matrix){{[0] = 1, [5] = 1, [10] = 1, [15] = 1}})

Matrix matrix_product(const Matrix *a, const Matrix *b);

typedef struct Node {
    Matrix local;
    bool in_world;          /* its meshes ignore every transform */
    int *meshes, *children; /* stb_ds arrays */
    double size;            /* in triangles, of all below it */
    enum { UNMEASURED, MEASURING, MEASURED } state;
    const struct Node *parent; /* known once it is measured */
} Node;

typedef struct {
    Model model;
    double size; /* in triangles; known before the model is read */
} TreeMesh;

/* Both are stb_ds arrays. */
typedef struct {
    Node *nodes;
    TreeMesh *meshes;
} Tree;

/* Checks the nodes below this one, and the limit, without expanding anything. */
bool tree_measure(Tree *tree, int root, Message *error);

/* For a tree that has been measured. */
Matrix tree_world_matrix(const Tree *tree, int index);

/* Adds a copy of a mesh for each node that names it. */
bool tree_expand(const Tree *tree, int root, Model *model, Message *error);

void tree_free(Tree *tree);

/* The elements of what may be NULL, or no array. */
// NOLINTBEGIN(bugprone-macro-parentheses): it declares a variable
#define JSON_FOR_EACH(item, json, array)                                                           \
    for (const Token *item##_of = (array),                                                         \
                     *item = item##_of && item##_of->type == TOKEN_ARRAY ? item##_of + 1 : NULL;   \
         (item) && (item) < (json)->end && (item)->start < item##_of->end;                         \
         (item) = json_after(json, item))
// NOLINTEND(bugprone-macro-parentheses)

/* Fills in up to `most` numbers from an array that may be NULL, and leaves the rest. */
void json_numbers(const Json *json, const Token *array, double *numbers, int most);

/* The same for a list of indices, as an stb_ds array; anything else in it reads as -1. */
int *json_indices(const Json *json, const Token *array);

/* A whole number from 0 up; `absent` for NULL, and -1 for anything else. */
int json_index(const Json *json, const Token *token, int absent);
