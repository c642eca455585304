/* A skinned mesh is placed by its joints, and not by its own node. This puts it in the pose that
 * the file's nodes have when no animation plays. */
#pragma once

#include "lab/import/gltf_data.h"

/* Adds to an stb_ds array the matrix of each joint of the skin. */
bool skin_joints(Gltf *gltf, const Tree *tree, const Token *skin, Matrix **joints, Message *error);

/* Moves a vertex by the four joints that it names. */
void skin_vertex(const Matrix *joints, const double named[4], const double weights[4],
                 double position[3], double normal[3]);
