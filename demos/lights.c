/* Coloured lights on a white wall, passed to the shader as uniform arrays. */
#include "demo.h"

enum { MAX_LIGHTS = 4 };
typedef enum { LINEAR, FLAT, EXPONENTIAL } Falloff;

static int light_count = 3;
static unsigned spot = false;
static Falloff falloff = LINEAR;
static float cutoff = 0.4f;
static bool specular = false;

static vec3s positions[MAX_LIGHTS] = {{{0, 7, 3}}, {{2.5f, 3, 3}}, {{-2.5f, 3, 3}}, {{0, 10, 2}}};
static vec3s colors[MAX_LIGHTS] = {{{1, 0, 0}}, {{0, 1, 0}}, {{0, 0, 1}}, {{1, 1, 1}}};
static const vec3s directions[MAX_LIGHTS] = {
    {{0, -2, -0.1f}}, {{-0.5f, 1, -0.1f}}, {{0.5f, 1, -0.1f}}, {{0, -1, -0.1f}}};

static GLuint program, marker_program;
static Mesh wall;

static void draw_markers(const Frame *frame)
{
    glUseProgram(marker_program);
    glUniform1f(uniform(marker_program, "alpha"), 1);
    glUniform1i(uniform(marker_program, "lit"), true);
    for (int i = 0; i < light_count; i++) {
        set_matrices(marker_program, frame, placed(positions[i], 0, glms_vec3_broadcast(0.3f)));
        glUniform3fv(uniform(marker_program, "tint"), 1, colors[i].raw);
        mesh_draw(shape_mesh(SHAPE_SPHERE));
    }
}

static void draw(const Frame *frame)
{
    glClearColor(0.3f, 0.3f, 0.3f, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    glUseProgram(program);
    set_matrices(program, frame, GLMS_MAT4_IDENTITY);

    /* 1. One call fills a whole array, so another light needs no new uniform and no new code. */
    glUniform3fv(uniform(program, "light_positions"), MAX_LIGHTS, (const float *)positions);
    glUniform3fv(uniform(program, "light_colors"), MAX_LIGHTS, (const float *)colors);
    glUniform3fv(uniform(program, "light_directions"), MAX_LIGHTS, (const float *)directions);

    /* 2. The arrays' size is fixed when the shader compiles. Only the number in use can vary. */
    glUniform1i(uniform(program, "light_count"), light_count);

    /* 3. lights.frag adds up what each light gives to each fragment. */
    glUniform1i(uniform(program, "spot"), spot);
    glUniform1i(uniform(program, "falloff"), falloff);
    glUniform1f(uniform(program, "cutoff"), cutoff);
    glUniform1i(uniform(program, "specular"), specular);
    glUniform3fv(uniform(program, "eye"), 1, eye_position(frame).raw);
    name_draws("wall");
    mesh_draw(&wall);

    name_draws("lamp");
    draw_markers(frame);
}

/* Uniforms are scarce: this is what limits the number of lights. */
static Message uniform_limits(void)
{
    GLint vertex, fragment;
    glGetIntegerv(GL_MAX_VERTEX_UNIFORM_VECTORS, &vertex);
    glGetIntegerv(GL_MAX_FRAGMENT_UNIFORM_VECTORS, &fragment);
    return message("MAX_VERTEX_UNIFORM_VECTORS: %d\nMAX_FRAGMENT_UNIFORM_VECTORS: %d\n"
                   "Each light here takes 3; ES 2.0 promises only 16.",
                   vertex, fragment);
}

static void setup(void)
{
    program = shader_program("lights.vert", "lights.frag");
    marker_program = shader_program("shape.vert", "color.frag");

    Geometry box = {0};
    shape_add(&box, SHAPE_CUBE, placed((vec3s){{0, 5, 0}}, 0, (vec3s){{15, 5, 0.5f}}),
              GLMS_VEC4_ONE);
    mesh_upload(&wall, &box);
    geometry_free(&box);
}

static const Choice kinds[] = {{"point", false}, {"spot", true}, {0}};
static const Choice falloffs[] = {
    {"linear", LINEAR}, {"flat", FLAT}, {"exponential", EXPONENTIAL}, {0}};

#define PLACE(light) VECTOR(&positions[light], -50, 50, 0.5f)

static const Control controls[] = {
    {"lights", 'L', "How many lights are in use", INTEGER(&light_count, 3, MAX_LIGHTS, 1)},
    {"kind", 'Y', "A spot light bends the normal by its direction", CHOICE(&spot, kinds)},
    {"falloff", 'G', "N.L, 1, or N.L to the power of 10 times the cutoff",
     CHOICE(&falloff, falloffs)},
    {"cutoff", 'Z', "A light counts only where N.L is above this", NUMBER(&cutoff, 0, 1, 0.1f)},
    {"specular", 'Q', "Add Phong's highlight", TOGGLE(&specular)},
    {"light1-position", 0, "Where the first light is", PLACE(0)},
    {"light1-color", 0, "Its colour", COLOR(&colors[0])},
    {"light2-position", 0, "Where the second light is", PLACE(1)},
    {"light2-color", 0, "Its colour", COLOR(&colors[1])},
    {"light3-position", 0, "Where the third light is", PLACE(2)},
    {"light3-color", 0, "Its colour", COLOR(&colors[2])},
    {"light4-position", 0, "Where the fourth light is", PLACE(3), .needs = "lights=4"},
    {"light4-color", 0, "Its colour", COLOR(&colors[3]), .needs = "lights=4"},
};

static const Step steps[] = {
    {"Three point lights. Light adds up: where all three reach, the wall turns grey-white.", ""},
    {"With no fading inside the cutoff, the sums are plain: yellow, cyan, magenta and white.",
     "falloff=flat"},
    {"A fourth, white light is one more element in each array, and no new code.", "lights=4"},
    {"The tutorial's spot light bends the normal against the light's direction, which throws each "
     "light to one side.",
     "kind=spot cutoff=0.8"},
    {"Raising N.L to a power fades each spot out with no hard edge.",
     "kind=spot falloff=exponential cutoff=0.8"},
    {"With the cutoff at 1, only Phong's highlights are left. Unlike Lambert's light they depend "
     "on the eye: drag, and they move.",
     "specular=on cutoff=1"},
};

const Demo demo = {
    .title = "Coloured lights from uniform arrays",
    .camera = {.least_aspect = 1.25f, .fov = 30, .distance = 34, .pitch = 8, .target = {{0, 5, 0}}},
    CONTROLS(controls),
    STEPS(steps),
    .setup = setup,
    .draw = draw,
    .readout = uniform_limits,
};
