#include "shapes.h"

#include "camera.h"
#include "extra/draw_names.h"

/* A sheet of quads bent into shape by `surface`, whose u runs right and v down, seen from outside.
 */
static void add_sheet(Geometry *geometry, int columns, int rows,
                      Vertex (*surface)(float u, float v))
{
    uint32_t first = (uint32_t)geometry->vertex_count;
    Vertex *vertex = geometry_add_vertices(geometry, (columns + 1) * (rows + 1));
    for (int row = 0; row <= rows; row++)
        for (int column = 0; column <= columns; column++, vertex++) {
            float u = (float)column / (float)columns, v = (float)row / (float)rows;
            *vertex = surface(u, v);
            vertex->uv = (vec2s){{u, v}};
        }

    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++) {
            uint32_t top = first + (uint32_t)(row * (columns + 1) + column);
            uint32_t bottom = top + (uint32_t)columns + 1;
            const uint32_t corners[] = {top + 1, top, bottom, top + 1, bottom, bottom + 1};
            uint32_t *indices = geometry_add_indices(geometry, COUNT(corners));
            for (int i = 0; i < COUNT(corners); i++)
                indices[i] = corners[i];
        }
}

/* A point on the unit circle; a whole turn ends exactly where it began, so seams close. */
static vec2s circle(float turns)
{
    float angle = 2 * GLM_PIf * (turns - floorf(turns));
    return (vec2s){{cosf(angle), sinf(angle)}};
}

/* Spins a point of an outline (distance from the axis, height) and its normal round the y axis. */
static Vertex revolved(float turns, vec2s point, vec2s normal)
{
    vec2s round = circle(turns);
    return (Vertex){.position = {{point.x * round.y, point.y, point.x * round.x}},
                    .normal = {{normal.x * round.y, normal.y, normal.x * round.x}}};
}

static Vertex square(float u, float v)
{
    return (Vertex){.position = {{2 * u - 1, 1 - 2 * v, 0}}, .normal = {{0, 0, 1}}};
}

static Vertex sphere(float u, float v)
{
    vec2s point = {{v < 1 ? circle(v / 2).y : 0, circle(v / 2).x}};
    return revolved(u, point, point);
}

static Vertex cone(float u, float v)
{
    return revolved(u, (vec2s){{v, 2 - 2 * v}}, glms_vec2_normalize((vec2s){{2, 1}}));
}

static Vertex ring(float u, float v)
{
    vec2s out = {{circle(v).y, circle(v).x}};
    return revolved(u, (vec2s){{1 + 0.22f * out.x, 0.22f * out.y}}, out);
}

static void add_cube(Geometry *geometry)
{
    /* Each face's outward direction, then the direction that is up on it. */
    static const vec3s faces[6][2] = {
        {{{0, 0, 1}}, {{0, 1, 0}}},  {{{1, 0, 0}}, {{0, 1, 0}}},  {{{0, 1, 0}}, {{0, 0, -1}}},
        {{{-1, 0, 0}}, {{0, 1, 0}}}, {{{0, -1, 0}}, {{0, 0, 1}}}, {{{0, 0, -1}}, {{0, 1, 0}}},
    };
    for (int i = 0; i < COUNT(faces); i++) {
        vec3s out = faces[i][0], up = faces[i][1];
        mat4s onto_face = {.col = {glms_vec4(glms_cross(up, out), 0), glms_vec4(up, 0),
                                   glms_vec4(out, 0), glms_vec4(out, 1)}};
        shape_add(geometry, SHAPE_SQUARE, onto_face, GLMS_VEC4_ONE);
    }
}

void shape_add(Geometry *geometry, Shape shape, mat4s transform, vec4s color)
{
    int first = geometry->vertex_count;
    if (shape == SHAPE_SQUARE)
        add_sheet(geometry, 1, 1, square);
    else if (shape == SHAPE_CUBE)
        add_cube(geometry);
    else if (shape == SHAPE_SPHERE)
        add_sheet(geometry, 48, 24, sphere);
    else if (shape == SHAPE_CONE)
        add_sheet(geometry, 64, 1, cone);
    else
        add_sheet(geometry, 48, 14, ring);

    for (int i = first; i < geometry->vertex_count; i++) {
        Vertex *vertex = &geometry->vertices[i];
        vertex->position = glms_mat4_mulv3(transform, vertex->position, 1);
        vertex->normal = glms_normalize(glms_mat4_mulv3(transform, vertex->normal, 0));
        vertex->color = color;
    }
}

const Mesh *shape_mesh(Shape shape)
{
    static Mesh meshes[SHAPE_COUNT];
    if (!meshes[shape].count) {
        Geometry geometry = {0};
        shape_add(&geometry, shape, GLMS_MAT4_IDENTITY, GLMS_VEC4_ONE);
        mesh_upload(&meshes[shape], &geometry);
        geometry_free(&geometry);
    }
    return &meshes[shape];
}

void draw_stripes(GLuint program)
{
    static Mesh stripes;
    if (!stripes.count) {
        Geometry all = {0};
        for (int i = -4; i <= 4; i++)
            shape_add(&all, SHAPE_SQUARE,
                      placed((vec3s){{0.22f * i, 0, 0.9999f}}, 0, (vec3s){{0.05f, 1, 1}}),
                      (vec4s){{0.55f, 0.55f, 0.55f, 1}});
        mesh_upload(&stripes, &all);
        geometry_free(&all);
    }
    glUseProgram(program);
    set_matrices(program, &(Frame){.view = GLMS_MAT4_IDENTITY, .projection = GLMS_MAT4_IDENTITY},
                 GLMS_MAT4_IDENTITY);
    name_draws("stripes");
    mesh_draw(&stripes);
}
