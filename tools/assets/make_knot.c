// make-knot FILE TRIANGLES: a rainbow (2,3) torus knot whose tube passes through itself, so that
// no order of its triangles is back to front for every pixel.
#include "arguments.h"
#include "mesh_json.h"

#include <math.h>
#include <stdio.h>

enum { MIN_TRIANGLES = 1000, MAX_TRIANGLES = 1000000 };

// The tube is about this many times as long as it is round; cutting it to match gives square cells.
enum { LENGTH_IN_GIRTHS = 8 };

// The torus is flattened: at a crossing the strands are only 2 * lift apart, so they overlap.
static const float tube_radius = 0.55f;
static const float lift = 0.35f;

static vec3s centre_line(float t)
{
    float radius = 2 + cosf(3 * t);
    return (vec3s){{radius * cosf(2 * t), radius * sinf(2 * t), lift * sinf(3 * t)}};
}

static vec3s centre_line_direction(float t)
{
    float radius = 2 + cosf(3 * t);
    float radius_rate = -3 * sinf(3 * t);
    return glms_normalize(
        (vec3s){{radius_rate * cosf(2 * t) - 2 * radius * sinf(2 * t),
                 radius_rate * sinf(2 * t) + 2 * radius * cosf(2 * t), 3 * lift * cosf(3 * t)}});
}

static vec3s rainbow(float angle)
{
    vec3s color;
    for (int i = 0; i < 3; i++)
        color.raw[i] = glm_clamp_zo(0.5f + 0.7f * cosf(angle - i * 2 * GLM_PIf / 3));
    return color;
}

// `along` and `round` run from 0 to 1.
static GridVertex tube_vertex(float along, float round)
{
    // Wrapping 1 to 0 makes the seams close exactly.
    float t = 2 * GLM_PIf * fmodf(along, 1);
    float angle = 2 * GLM_PIf * fmodf(round, 1);

    // The curve never heads along z, which makes z a safe reference for a frame without twist.
    vec3s forward = centre_line_direction(t);
    vec3s side = glms_normalize(glms_cross(forward, (vec3s){{0, 0, 1}}));
    vec3s up = glms_cross(side, forward);
    vec3s normal = glms_vec3_muladds(up, sinf(angle), glms_vec3_scale(side, cosf(angle)));

    return (GridVertex){
        .position = glms_vec3_muladds(normal, tube_radius, centre_line(t)),
        .normal = normal,
        .uv = {{round, along * LENGTH_IN_GIRTHS}},
        .color = rainbow(t),
    };
}

int main(int argc, char **argv)
{
    int triangles;
    if (argc != 3 || !parse_count(argv[2], MIN_TRIANGLES, MAX_TRIANGLES, &triangles)) {
        fprintf(stderr, "usage: make-knot FILE TRIANGLES  (%d to %d)\n", MIN_TRIANGLES,
                MAX_TRIANGLES);
        return EXIT_FAILURE;
    }

    int sides = (int)lround(sqrt(triangles / 2.0 / LENGTH_IN_GIRTHS));
    int rings = (int)lround(triangles / 2.0 / sides);

    GridMesh mesh = {.has_colors = true};
    GridVertex *vertex = grid_mesh_add_grid(&mesh, rings + 1, sides + 1);
    for (int ring = 0; ring <= rings; ring++)
        for (int side = 0; side <= sides; side++)
            *vertex++ = tube_vertex((float)ring / rings, (float)side / sides);
    grid_mesh_triangulate(&mesh, rings + 1, sides + 1);

    bool written = mesh_json_write(argv[1], &mesh, 4);
    grid_mesh_free(&mesh);
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}
