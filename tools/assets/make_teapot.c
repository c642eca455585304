// make-teapot FILE [SEGMENTS]: tessellates the Utah teapot and lays a repeating texture over it.
#include "arguments.h"
#include "mesh_json.h"
#include "teapot_patches.h"

#include <math.h>
#include <stdio.h>

enum { DEFAULT_SEGMENTS = 10, MIN_SEGMENTS = 3, MAX_SEGMENTS = 128 };

// The side of one copy of the texture, in model units: four copies go round the belly.
static const float tile_size = 3;

typedef struct {
    GridVertex *vertices;
    int rows, columns;
} Grid;

// Exact at t = 0 and t = 1, so parts that share control points meet without a crack.
static vec3s bezier_point(const vec3s control[4], float t)
{
    float s = 1 - t;
    float weights[4] = {s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t};
    vec3s point = {{0, 0, 0}};
    for (int i = 0; i < 4; i++)
        point = glms_vec3_muladds(control[i], weights[i], point);
    return point;
}

static vec3s bezier_direction(const vec3s control[4], float t)
{
    float s = 1 - t;
    float weights[3] = {s * s, 2 * s * t, t * t};
    vec3s direction = {{0, 0, 0}};
    for (int i = 0; i < 3; i++) {
        vec3s leg = glms_vec3_sub(control[i + 1], control[i]);
        direction = glms_vec3_muladds(leg, weights[i], direction);
    }
    return direction;
}

// `down` and `round` count patches: 1.5 is the middle of the second one.
static GridVertex surface_vertex(const ControlNet *net, float down, float round)
{
    int patch_row = (int)fminf(down, net->patches_down - 1);
    int patch_column = (int)fminf(round, net->patches_round - 1);
    down -= patch_row;
    round -= patch_column;

    vec3s meridian[4];
    vec3s rightwards[4];
    for (int i = 0; i < 4; i++) {
        const vec3s *row = &net->points[3 * patch_row + i][3 * patch_column];
        meridian[i] = bezier_point(row, round);
        rightwards[i] = bezier_direction(row, round);
    }

    vec3s position = bezier_point(meridian, down);
    vec3s normal = glms_cross(bezier_direction(meridian, down), bezier_point(rightwards, down));
    // The cross product vanishes at the two poles: the top of the knob and the middle of the base.
    if (position.x == 0 && position.z == 0)
        normal = (vec3s){{0, position.y > 0 ? 1 : -1, 0}};
    return (GridVertex){.position = position, .normal = glms_normalize(normal)};
}

static GridVertex *vertex_at(Grid grid, int row, int column)
{
    return &grid.vertices[row * grid.columns + column];
}

static float girth(Grid grid, int row)
{
    float length = 0;
    for (int column = 1; column < grid.columns; column++)
        length += glms_vec3_distance(vertex_at(grid, row, column - 1)->position,
                                     vertex_at(grid, row, column)->position);
    return length;
}

// Measures v along the surface, since the rows themselves are unevenly spaced.
static void measure_v(Grid grid)
{
    int flank = grid.columns / 4;
    float v = 0;
    for (int row = 1; row < grid.rows; row++) {
        v += glms_vec3_distance(vertex_at(grid, row - 1, flank)->position,
                                vertex_at(grid, row, flank)->position) /
             tile_size;
        for (int column = 0; column < grid.columns; column++)
            vertex_at(grid, row, column)->uv.y = v;
    }
}

// A whole number of copies leaves no seam. The half turns the middle of a copy to face +z.
static void wrap_texture(Grid grid, int copies)
{
    measure_v(grid);
    for (int row = 0; row < grid.rows; row++)
        for (int column = 0; column < grid.columns; column++)
            vertex_at(grid, row, column)->uv.x = 0.5f + (float)copies * column / (grid.columns - 1);
}

// A tube is too thin for a whole copy, so u runs across the front and returns across the back.
static void fold_texture(Grid grid)
{
    measure_v(grid);
    for (int row = 0; row < grid.rows; row++) {
        float side_width = girth(grid, row) / 2 / tile_size;
        for (int column = 0; column < grid.columns; column++) {
            float across = 1 - fabsf(2.0f * column / (grid.columns - 1) - 1);
            vertex_at(grid, row, column)->uv.x = 1 + (across - 0.5f) * side_width;
        }
    }
}

// Wrapping would pinch the texture at the middle of a flat part, so it is projected along y.
static void project_texture(Grid grid, float facing_y)
{
    for (int i = 0; i < grid.rows * grid.columns; i++) {
        vec3s position = grid.vertices[i].position;
        grid.vertices[i].uv =
            (vec2s){{0.5f + position.x / tile_size, 0.5f + facing_y * position.z / tile_size}};
    }
}

static void lay_texture(Grid grid, TeapotPart part)
{
    switch (part) {
    case TEAPOT_BODY:
        wrap_texture(grid, 4);
        break;
    case TEAPOT_KNOB:
        wrap_texture(grid, 1);
        break;
    case TEAPOT_LID:
        project_texture(grid, 1);
        break;
    case TEAPOT_BOTTOM:
        project_texture(grid, -1);
        break;
    default:
        fold_texture(grid);
    }
}

static void add_part(GridMesh *mesh, TeapotPart part, int segments)
{
    ControlNet net = teapot_control_net(part);
    int rows = net.patches_down * segments + 1;
    int columns = net.patches_round * segments + 1;
    Grid grid = {grid_mesh_add_grid(mesh, rows, columns), rows, columns};

    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            *vertex_at(grid, row, column) =
                surface_vertex(&net, (float)row / segments, (float)column / segments);
    lay_texture(grid, part);
    grid_mesh_triangulate(mesh, rows, columns);
}

int main(int argc, char **argv)
{
    int segments = DEFAULT_SEGMENTS;
    if (argc != 2 && !(argc == 3 && parse_count(argv[2], MIN_SEGMENTS, MAX_SEGMENTS, &segments))) {
        fprintf(stderr, "usage: make-teapot FILE [SEGMENTS]  (%d to %d a patch side, default %d)\n",
                MIN_SEGMENTS, MAX_SEGMENTS, DEFAULT_SEGMENTS);
        return EXIT_FAILURE;
    }

    GridMesh mesh = {0};
    for (TeapotPart part = 0; part < TEAPOT_PART_COUNT; part++)
        add_part(&mesh, part, segments);
    bool written = mesh_json_write(argv[1], &mesh, segments <= DEFAULT_SEGMENTS ? 3 : 5);
    grid_mesh_free(&mesh);
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}
