#include "bsp_tree.h"

#include "bsp_cut.h"

#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_TRIANGLES = 500000, CUTS_A_TRIANGLE = 5, CUTS_ALWAYS_ALLOWED = 150000 };

/* In looks at a polygon: ten times what a sound model needs, and about a second's work. */
enum { WORK_A_TRIANGLE = 600, WORK_ALWAYS_ALLOWED = 20000000 };

/* Polygons that still need a subtree. Theirs are the last `count` of all that are waiting. */
typedef struct {
    int parent;
    Side side;
    int count;
} Task;

typedef struct {
    BspTree *tree;
    Cutter cutter;
    Task *tasks;
    Polygon *waiting, *parted[2];
    long long work;
} Builder;

static void add_triangles(Builder *builder, const Geometry *geometry)
{
    for (int i = 0; i < geometry->index_count; i += 3) {
        Polygon triangle = cutter_add_triangle(&builder->cutter, geometry->indices + i);
        if (glms_vec3_norm2(glms_vec3(triangle.plane)) > 0) /* one with no area draws nothing */
            arrput(builder->waiting, triangle);
    }
}

static void keep_in_node(Builder *builder, Polygon polygon)
{
    const Corner *corners = builder->cutter.corners + polygon.first;
    for (int i = 2; i < polygon.count; i++) {
        uint32_t *triangle = arraddnptr(builder->tree->node_indices, 3);
        triangle[0] = corners[0].vertex;
        triangle[1] = corners[i - 1].vertex;
        triangle[2] = corners[i].vertex;
    }
}

static void add_node(Builder *builder, Task task)
{
    BspTree *tree = builder->tree;
    int here = (int)arrlen(tree->nodes), others = (int)arrlen(builder->waiting) - task.count, owner;
    const Polygon *polygons = builder->waiting + others;
    BspNode node = {.plane = choose_plane(polygons, task.count, builder->cutter.corners, &owner)};
    ptrdiff_t first_index = arrlen(tree->node_indices);

    for (int i = 0; i < task.count; i++) {
        Side side =
            i == owner ? IN_PLANE : side_of(node.plane, &polygons[i], builder->cutter.corners);
        if (side == IN_PLANE) {
            keep_in_node(builder, polygons[i]);
        } else if (side != ACROSS) {
            arrput(builder->parted[side], polygons[i]);
        } else {
            Polygon halves[2];
            cutter_cut(&builder->cutter, polygons[i], node.plane, here, halves);
            arrput(builder->parted[BEHIND], halves[BEHIND]);
            arrput(builder->parted[IN_FRONT], halves[IN_FRONT]);
        }
    }
    node.index_count = (int)(arrlen(tree->node_indices) - first_index);
    arrput(tree->nodes, node);
    tree->nodes[task.parent].sides[task.side] = here; /* the root names itself: 0, none */

    arrsetlen(builder->waiting, (size_t)others);
    for (Side side = BEHIND; side <= IN_FRONT; side++) {
        int count = (int)arrlen(builder->parted[side]);
        if (count == 0)
            continue;
        memcpy(arraddnptr(builder->waiting, count), builder->parted[side], count * sizeof(Polygon));
        arrput(builder->tasks, ((Task){here, side, count}));
        arrdeln(builder->parted[side], 0, count);
    }
    builder->work += task.count;
}

static void measure_subtrees(BspNode *nodes, int count)
{
    for (int i = count - 1; i >= 0; i--)
        for (Side side = BEHIND; side <= IN_FRONT; side++) {
            const BspNode *below = &nodes[nodes[i].sides[side]];
            if (nodes[i].sides[side])
                nodes[i].side_sizes[side] =
                    below->side_sizes[BEHIND] + below->index_count + below->side_sizes[IN_FRONT];
        }
}

const char *bsp_build(BspTree *tree, const Geometry *geometry)
{
    bsp_free(tree);
    long long triangles = geometry->index_count / 3;
    if (triangles > MAX_TRIANGLES)
        return "bsp takes at most 500,000 triangles; try --method peel";

    Builder builder = {tree, .cutter = cutter_start(geometry)};
    add_triangles(&builder, geometry);
    arrput(builder.tasks, ((Task){.count = (int)arrlen(builder.waiting)}));
    while (arrlen(builder.waiting) > 0 &&
           builder.cutter.cuts < CUTS_A_TRIANGLE * triangles + CUTS_ALWAYS_ALLOWED &&
           builder.work < WORK_A_TRIANGLE * triangles + WORK_ALWAYS_ALLOWED)
        add_node(&builder, arrpop(builder.tasks));

    bool finished = arrlen(builder.waiting) == 0;
    tree->pieces = cutter_finish(&builder.cutter);
    geometry_add_indices(&tree->pieces, (int)arrlen(tree->node_indices));
    tree->starts = allocate(arrlenu(tree->nodes), sizeof *tree->starts);
    measure_subtrees(tree->nodes, (int)arrlen(tree->nodes));
    arrfree(builder.tasks);
    arrfree(builder.waiting);
    arrfree(builder.parted[BEHIND]);
    arrfree(builder.parted[IN_FRONT]);
    if (finished)
        return NULL;
    bsp_free(tree);
    return "bsp gave up: this model's triangles cross each other too often; try --method peel";
}

void bsp_order_from(BspTree *tree, vec3s eye)
{
    /* At each node: all that is beyond its plane, then what is in it, then the eye's side. The
     * subtrees' sizes say where each of those goes, so one pass down the array does it. */
    const uint32_t *next = tree->node_indices;
    tree->starts[0] = 0;
    for (int i = 0, count = (int)arrlen(tree->nodes); i < count; i++) {
        const BspNode *node = &tree->nodes[i];
        Side near_side = height_above(node->plane, eye) > 0 ? IN_FRONT : BEHIND;
        int start = tree->starts[i], own = start + node->side_sizes[!near_side];
        tree->starts[node->sides[!near_side]] =
            start; /* for no node this sets the root's: done with */
        tree->starts[node->sides[near_side]] = own + node->index_count;
        for (int k = 0; k < node->index_count; k += 3, next += 3)
            memcpy(tree->pieces.indices + own + k, next, 3 * sizeof *next);
    }
}

void bsp_free(BspTree *tree)
{
    geometry_free(&tree->pieces);
    arrfree(tree->nodes);
    arrfree(tree->node_indices);
    free(tree->starts);
    *tree = (BspTree){0};
}
