/* Where an object's colour comes from: a uniform, its vertices, or each fragment. */
#include "demo.h"

typedef enum { BY_VERTEX, CONSTANT, BY_FRAGMENT } Coloring;

static Coloring coloring = BY_VERTEX;
static vec3s diffuse = {{1, 0.6f, 0.15f}};
static bool lighting = true;
static unsigned vertex_count = 24;

static GLuint program;
static Mesh separate_faces, shared_corners;

static void draw(const Frame *frame)
{
    /* 1. The scene's own colour is the clear colour. */
    glClearColor(0.3f, 0.3f, 0.3f, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);

    /* 2. A constant colour is a uniform: one value for the whole draw. */
    glUseProgram(program);
    set_matrices(program, frame, GLMS_MAT4_IDENTITY);
    glUniform1i(uniform(program, "coloring"), coloring);
    glUniform3fv(uniform(program, "diffuse"), 1, diffuse.raw);
    glUniform1i(uniform(program, "lit"), lighting);

    /* 3. Vertex colours are an attribute of the mesh. shading.frag chooses between them. */
    name_draws("cube");
    mesh_draw(vertex_count == 24 ? &separate_faces : &shared_corners);
}

/* Red rises with x, green with y and blue with z. */
static vec4s color_of(vec3s direction)
{
    return glms_vec4(glms_vec3_adds(glms_vec3_scale(direction, 0.5f), 0.5f), 1);
}

static void setup(void)
{
    program = shader_program("shading.vert", "shading.frag");

    /* 24 vertices: each face has four of its own, so it can have its own colour and normal. */
    Geometry cube = {0};
    shape_add(&cube, SHAPE_CUBE, GLMS_MAT4_IDENTITY, GLMS_VEC4_ONE);
    for (int i = 0; i < cube.vertex_count; i++)
        cube.vertices[i].color = color_of(cube.vertices[i].normal);
    mesh_upload(&separate_faces, &cube);

    /* 8 vertices: three faces share each one, and with it one colour and one normal. */
    Vertex corners[8];
    for (int i = 0; i < cube.index_count; i++) {
        vec3s at = cube.vertices[cube.indices[i]].position;
        cube.indices[i] = (at.x > 0) + 2 * (at.y > 0) + 4 * (at.z > 0);
        corners[cube.indices[i]] = (Vertex){at, glms_normalize(at), .color = color_of(at)};
    }
    mesh_upload(&shared_corners, &(Geometry){corners, 8, cube.indices, cube.index_count});
    geometry_free(&cube);
}

static const Choice colorings[] = {
    {"vertex", BY_VERTEX}, {"constant", CONSTANT}, {"fragment", BY_FRAGMENT}, {0}};
static const Choice vertex_counts[] = {{"24", 24}, {"8", 8}, {0}};

static const Control controls[] = {
    {"coloring", 'Y', "Where the colour comes from", CHOICE(&coloring, colorings)},
    {"lighting", 'L', "Multiply the colour by Lambert's cosine", TOGGLE(&lighting)},
    {"vertices", 'G', "Four for each face, or one for each corner",
     CHOICE(&vertex_count, vertex_counts)},
    {"color", 0, "The constant colour", COLOR(&diffuse), .needs = "coloring=constant"},
};

static const Step steps[] = {
    {"One constant colour, from a uniform. Unlit, the cube is a flat silhouette.",
     "coloring=constant lighting=off"},
    {"Lambert lighting multiplies that colour by the cosine between normal and light.",
     "coloring=constant"},
    {"A colour for each of 8 corners. GL interpolates it across every triangle.",
     "vertices=8 lighting=off"},
    {"Shared corners share their normal too, so the light smears across the edges.",
     "vertices=8 coloring=constant"},
    {"With 24 vertices each face has colours and normals of its own, and the edges are sharp.", ""},
    {"A colour for each fragment, scrambled from its place on the screen.", "coloring=fragment"},
};

const Demo demo = {
    .title = "Constant, per-vertex and per-fragment colour",
    .camera = {.fov = 30, .distance = 8, .yaw = -35, .pitch = 25},
    CONTROLS(controls),
    STEPS(steps),
    .setup = setup,
    .draw = draw,
};
