/* A BSP tree of triangles. It makes no GL calls. */
#pragma once

#include "demo.h"

typedef struct {
    vec4s plane;
    int sides[2];      /* the nodes behind and in front of it; 0 for none */
    int side_sizes[2]; /* how many indices those and all below them have */
    int index_count;   /* of the triangles that lie in it */
} BspNode;

/* Zero it before its first use. */
typedef struct {
    Geometry pieces;        /* the triangles after cutting; bsp_order_from rewrites the indices */
    BspNode *nodes;         /* each before all that are below it */
    uint32_t *node_indices; /* in the order of the nodes */
    int *starts;            /* where in the far-to-near order each node's subtree begins */
} BspTree;

/* Returns NULL, or the reason why the geometry is too much. It must fit in a ball of radius 1. */
const char *bsp_build(BspTree *tree, const Geometry *geometry);

/* Puts the pieces far to near as seen from the eye. */
void bsp_order_from(BspTree *tree, vec3s eye);

void bsp_free(BspTree *tree);
