#include "lab/import/gltf_skin.h"

#include <stb_ds.h>

bool skin_joints(Gltf *gltf, const Tree *tree, const Token *skin, Matrix **joints, Message *error)
{
    const Token *unbinding = gltf_entry(gltf, ACCESSORS, skin, "inverseBindMatrices");
    Accessor inverses = {0};
    if (unbinding && !gltf_accessor(gltf, unbinding, &inverses, error))
        return false;
    JSON_FOR_EACH (joint, &gltf->json, json_member(&gltf->json, skin, "joints")) {
        int node = json_index(&gltf->json, joint, -1), index = (int)arrlen(*joints);
        if (node < 0 || node >= arrlen(tree->nodes))
            return fail(error, "a skin names a joint that is not there");
        if (unbinding && (inverses.components != 16 || index >= inverses.count))
            return fail(error, "a skin has fewer matrices than joints");
        Matrix world = tree_world_matrix(tree, node), inverse = IDENTITY;
        for (int i = 0; i < 16 && unbinding; i++)
            inverse.m[i] = accessor_value(&inverses, index, i);
        arrput(*joints, matrix_product(&world, &inverse));
    }
    return true;
}

void skin_vertex(const Matrix *joints, const double named[4], const double weights[4],
                 double position[3], double normal[3])
{
    double moved[3] = {0}, turned[3] = {0}, total = 0;
    for (int i = 0; i < 4; i++) {
        if (!(weights[i] > 0 && named[i] >= 0 && named[i] < (double)arrlen(joints)))
            continue;
        const double *m = joints[(int)named[i]].m;
        for (int row = 0; row < 3; row++) {
            moved[row] += weights[i] * m[12 + row];
            for (int column = 0; column < 3; column++) {
                moved[row] += weights[i] * m[4 * column + row] * position[column];
                turned[row] += weights[i] * m[4 * column + row] * normal[column];
            }
        }
        total += weights[i];
    }
    for (int axis = 0; axis < 3 && total > 0; axis++) {
        position[axis] = moved[axis] / total;
        normal[axis] = turned[axis] / total;
    }
}
