/* Sort the triangles by their centres in every frame. A centre stands well for a small triangle and
 * badly for a large one, and two that cross have no right order at all. */
#include "method.h"

#include <string.h>

static Geometry sorted;
static Mesh mesh;
static vec3s *centers;
static SortItem *order;

static void draw(const Frame *frame)
{
    int count = sorted.index_count / 3;
    for (int i = 0; i < count; i++)
        order[i] = (SortItem){view_depth(frame, centers[i]), i};
    sort_by_radix(order, count);

    /* The vertices stay where they are; only the indices are uploaded again. */
    for (int i = 0; i < count; i++)
        memcpy(sorted.indices + 3 * i, glass.geometry->indices + 3 * order[i].index,
               3 * sizeof(uint32_t));
    mesh_reorder(&mesh, &sorted);

    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    draw_glass(glass.program, frame, &mesh);
    glDepthMask(GL_TRUE);
}

static const char *prepare(int width, int height)
{
    (void)width, (void)height;
    static unsigned revision;
    if (revision == glass.revision)
        return NULL;
    revision = glass.revision;

    const Geometry *model = glass.geometry;
    int count = model->index_count / 3;
    sorted = (Geometry){model->vertices, model->vertex_count,
                        reallocate(sorted.indices, 3 * count, sizeof(uint32_t)), 3 * count};
    order = reallocate(order, count, sizeof *order);
    centers = reallocate(centers, count, sizeof *centers);
    for (int i = 0; i < count; i++) {
        vec3s sum = GLMS_VEC3_ZERO;
        for (int corner = 0; corner < 3; corner++)
            sum = glms_vec3_add(sum, model->vertices[model->indices[3 * i + corner]].position);
        centers[i] = glms_vec3_divs(sum, 3);
    }
    mesh_upload(&mesh, model);
    return NULL;
}

const Method triangles_method = {.prepare = prepare, .draw = draw};
