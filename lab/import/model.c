#include "lab/import/model.h"

#include "load/allocate.h"

#include <glad/gles2.h>
#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CONCAVE_CORNERS = 2000 };

void model_place(Model *model, Vertex *vertex, const double position[3])
{
    if (!model->has_origin)
        memcpy(model->origin, position, sizeof model->origin);
    model->has_origin = true;
    for (int axis = 0; axis < 3; axis++) /* halved, so that any two floats' difference is one */
        vertex->position.raw[axis] = (float)((position[axis] - model->origin[axis]) / 2);
}

void model_position(const Model *model, const Vertex *vertex, double position[3])
{
    for (int axis = 0; axis < 3; axis++)
        position[axis] = model->origin[axis] + 2.0 * vertex->position.raw[axis];
}

/* Positive if a, b, c turn counter-clockwise round the normal. */
static float turn(const Vertex *vertices, vec3s normal, uint32_t a, uint32_t b, uint32_t c)
{
    vec3s from = vertices[a].position;
    return glms_dot(normal, glms_cross(glms_vec3_sub(vertices[b].position, from),
                                       glms_vec3_sub(vertices[c].position, from)));
}

/* Whether ring[at] can be cut off: it points outwards, and no other corner lies in the piece. */
static bool is_ear(const Vertex *vertices, vec3s normal, const uint32_t *ring, int count, int at)
{
    uint32_t a = ring[(at + count - 1) % count], b = ring[at], c = ring[(at + 1) % count];
    bool ear = turn(vertices, normal, a, b, c) >= 0;
    for (int i = 2; i < count - 1 && ear; i++) {
        uint32_t p = ring[(at + i) % count];
        ear = turn(vertices, normal, a, b, p) <= 0 || turn(vertices, normal, b, c, p) <= 0 ||
              turn(vertices, normal, c, a, p) < 0;
    }
    return ear;
}

static void add_triangle(Geometry *geometry, uint32_t a, uint32_t b, uint32_t c)
{
    memcpy(geometry_add_indices(geometry, 3), (uint32_t[]){a, b, c}, 3 * sizeof a);
}

bool model_add_polygon(Model *model, const uint32_t *corners, int count, Message *error)
{
    Geometry *geometry = &model->geometry;
    const Vertex *vertices = geometry->vertices;
    if (!model_size_allowed(geometry->index_count / 3.0 + count - 2, error))
        return false;
    vec3s normal = GLMS_VEC3_ZERO, first = vertices[corners[0]].position;
    for (int i = 2; i < count && count > 3; i++)
        normal = glms_vec3_add(normal,
                               glms_cross(glms_vec3_sub(vertices[corners[i - 1]].position, first),
                                          glms_vec3_sub(vertices[corners[i]].position, first)));
    bool fan_fits = true;
    for (int i = 2; i < count && count > 3; i++)
        fan_fits = fan_fits && turn(vertices, normal, corners[0], corners[i - 1], corners[i]) >= 0;
    for (int i = 2; i < count && fan_fits; i++)
        add_triangle(geometry, corners[0], corners[i - 1], corners[i]);
    if (fan_fits)
        return true;
    if (count > MAX_CONCAVE_CORNERS)
        return fail(error, "a concave face has %d corners, over the limit of 2,000", count);

    /* A face that crosses itself may have no ear; then any corner has to do. */
    uint32_t *ring = memcpy(allocate(count, sizeof *ring), corners, count * sizeof *ring);
    for (int at = 1, misses = 0; count > 2; at %= count) {
        if (misses++ < count && !is_ear(vertices, normal, ring, count, at)) {
            at++;
            continue;
        }
        add_triangle(geometry, ring[(at + count - 1) % count], ring[at], ring[(at + 1) % count]);
        memmove(ring + at, ring + at + 1, (--count - at) * sizeof *ring);
        misses = 0;
    }
    free(ring);
    return true;
}

const ModelPart plain_part = {.image = PART_IS_PLAIN,
                              .wrap_s = GL_REPEAT,
                              .wrap_t = GL_REPEAT,
                              .alpha_mode = ALPHA_MODE_BLEND};

static bool look_alike(const ModelPart *a, const ModelPart *b)
{
    return a->image == b->image && a->wrap_s == b->wrap_s && a->wrap_t == b->wrap_t &&
           a->alpha_mode == b->alpha_mode && a->cutoff == b->cutoff;
}

void model_end_part(Model *model, ModelPart look, int end)
{
    ModelPart *last = model->parts ? &arrlast(model->parts) : NULL;
    look.first_index = last ? last->first_index + last->index_count : 0;
    look.index_count = end - look.first_index;
    if (last && look_alike(last, &look))
        last->index_count += look.index_count;
    else if (look.index_count > 0)
        arrput(model->parts, look);
}

void model_free(Model *model)
{
    geometry_free(&model->geometry);
    arrfree(model->parts);
}

bool model_size_allowed(double triangles, Message *error)
{
    return triangles <= MAX_MODEL_TRIANGLES ||
           fail(error, "the model is over the limit of %s triangles",
                grouped(MAX_MODEL_TRIANGLES).text);
}

void model_leave_out(Model *model, const char *what)
{
    if (!strstr(model->left_out.text, what))
        message_add(&model->left_out, "%s%s", model->left_out.text[0] ? ", " : "", what);
}

bool model_finish(bool read, Model *model, Message *error)
{
    if (!read || !geometry_fit(&model->geometry, error)) {
        model_free(model);
        return false;
    }
    geometry_complete(&model->geometry);
    return true;
}
