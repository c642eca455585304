#include "bsp_plane.h"

/* Trying every plane on every polygon would take hours; a few on a sample does nearly as well. */
enum { POLYGONS_ASKED = 12, SAMPLE = 96 };

/* Each cut costs two more triangles in every frame. An uneven split only makes the tree deeper. */
enum { COST_OF_A_CUT = 30 };

vec4s plane_through(vec3s point, vec3s direction)
{
    float length = glms_vec3_norm(direction);
    vec3s normal = length > 1e-15f ? glms_vec3_divs(direction, length) : GLMS_VEC3_ZERO;
    return glms_vec4(normal, -glms_dot(normal, point));
}

typedef struct {
    const Polygon *polygons;
    const Corner *corners;
    int count;
    vec4s best;
    int best_cost, best_owner;
} Search;

static void consider(Search *search, vec4s plane, int owner)
{
    int on[4] = {0}, stride = (search->count + SAMPLE - 1) / SAMPLE;
    for (int i = 0; i < search->count; i += stride) {
        on[side_of(plane, &search->polygons[i], search->corners)]++;
        if (COST_OF_A_CUT * on[ACROSS] >= search->best_cost)
            return;
    }
    /* Both sides must end up with fewer polygons than there are now, or the tree has no end. */
    bool makes_progress = owner >= 0 || (on[BEHIND] > 0 && on[IN_FRONT] > 0);
    int cost = COST_OF_A_CUT * on[ACROSS] + abs(on[IN_FRONT] - on[BEHIND]);
    if (makes_progress && cost < search->best_cost) {
        search->best = plane;
        search->best_cost = cost;
        search->best_owner = owner;
    }
}

vec4s choose_plane(const Polygon *polygons, int count, const Corner *corners, int *owner)
{
    Search search = {polygons, corners, count, .best_cost = INT_MAX};
    int asked = min_int(count, POLYGONS_ASKED);
    for (int n = 0; n < asked && search.best_cost > 1; n++) {
        int at = (int)((2LL * n + 1) * count / (2 * asked));
        const Polygon *polygon = &polygons[at];
        const Corner *own = corners + polygon->first;
        consider(&search, polygon->plane, at);

        /* A surface's own planes graze it and slice it thin. Planes that stand upright on its
         * edges follow the seams between its triangles. */
        for (int i = 0; i < polygon->count && search.best_cost > 1; i++) {
            vec3s edge = glms_vec3_sub(own[(i + 1) % polygon->count].position, own[i].position);
            consider(&search,
                     plane_through(own[i].position, glms_cross(edge, glms_vec3(polygon->plane))),
                     -1);
        }
        for (int axis = 0; axis < 3 && count > SAMPLE; axis++)
            consider(&search,
                     plane_through(own->position, (vec3s){{axis == 0, axis == 1, axis == 2}}), -1);
    }
    *owner = search.best_owner;
    return search.best;
}
