/* The depth buffer's numbers: how unevenly they are spread, and what happens when two tie. */
#include "demo.h"

enum { SQUARES, GRAPH, WALLS, DECAL, PANELS };

static unsigned scene = DECAL;
static bool depth_test = true;
static bool offset = true;
static unsigned by_centre = true;
static float near_plane = 1, far_plane = 100;

static GLuint program;

static const vec3s orange = {{1, 0.55f, 0.1f}}, blue = {{0.15f, 0.45f, 0.95f}};

static void draw_shape(const Frame *frame, const char *name, Shape shape, mat4s model, vec3s color)
{
    set_matrices(program, frame, model);
    glUniform3fv(uniform(program, "tint"), 1, color.raw);
    name_draws(name);
    mesh_draw(shape_mesh(shape));
}

static void draw_square(const Frame *frame, const char *name, mat4s model, vec3s color)
{
    draw_shape(frame, name, SHAPE_SQUARE, model, color);
}

static mat4s at(float x, float z, float size)
{
    return placed((vec3s){{x, 0, z}}, 0, (vec3s){{size, size, 1}});
}

/* One bar for each half unit of distance, as high as the depth that is stored for it. */
static void draw_graph(void)
{
    const Frame flat = {.view = GLMS_MAT4_IDENTITY, .projection = GLMS_MAT4_IDENTITY};
    for (int i = 1; i <= 40; i++) {
        float distance = 0.5f * i;
        float depth = (1 / near_plane - 1 / distance) / (1 / near_plane - 1 / far_plane);
        float half = 0.85f * fmaxf(depth, 0.003f);
        mat4s bar =
            placed((vec3s){{0.045f * i - 0.92f, half - 0.85f, 0}}, 0, (vec3s){{0.017f, half, 1}});
        draw_square(&flat, "bar", bar, i % 10 ? blue : orange);
    }
}

/* A centre's depth says little about a wide panel; which side the eye is on says all. */
static void draw_panels(const Frame *frame)
{
    const vec3s front = {{0.9f, 0, 0.1f}}, back = {{-0.9f, 0, 0}};
    bool back_first =
        by_centre ? view_depth(frame, back) > view_depth(frame, front) : eye_position(frame).z > 0;
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_FALSE);
    glUniform1f(uniform(program, "alpha"), 0.8f);
    for (int i = 0; i < 2; i++)
        if (i == back_first)
            draw_square(frame, "front panel", at(front.x, front.z, 2.4f), orange);
        else
            draw_square(frame, "back panel", at(back.x, back.z, 2.4f), blue);
    glDepthMask(GL_TRUE);
}

static void draw(const Frame *frame)
{
    glClearColor(0.1f, 0.11f, 0.14f, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    if (depth_test)
        glEnable(GL_DEPTH_TEST);
    else
        glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    glUseProgram(program);
    glUniform1f(uniform(program, "alpha"), 1);

    /* 1. The eye is 10 from the origin, so these are at z = -5 and -10, the nearer drawn first. */
    if (scene == SQUARES) {
        draw_square(frame, "near square", at(-0.5f, 5, 1), orange);
        draw_square(frame, "far square", at(1, 0, 1), blue);
    }

    /* 2. Depth goes as 1 / distance, so half of all its values lie within twice the near plane. */
    if (scene == GRAPH)
        draw_graph();

    /* 3. Far from the near plane, a small gap rounds to no gap, and either surface may win. */
    if (scene == WALLS || scene == DECAL)
        draw_square(frame, "wall", at(0, 0, 3), blue);
    if (scene == WALLS)
        draw_square(frame, "poster", at(0, 0.003f, 2), orange);

    /* 4. With no gap at all, no near plane helps. An offset shifts the depth and not the picture:
     *    by the first number times its change over one pixel, plus the second in smallest steps. */
    if (scene == DECAL) {
        if (offset)
            glEnable(GL_POLYGON_OFFSET_FILL);
        glPolygonOffset(-1, -32);
        mat4s flattened = glms_scale(glms_rotate_x(at(0, 0, 2.2f), GLM_PI_2f), (vec3s){{1, 0, 1}});
        draw_shape(frame, "decal", SHAPE_CONE, flattened, orange);
        glDisable(GL_POLYGON_OFFSET_FILL);
    }
    if (scene == PANELS)
        draw_panels(frame);
}

static void setup(void)
{
    program = shader_program("shape.vert", "color.frag");
}

static const Choice scenes[] = {{"squares", SQUARES}, {"graph", GRAPH},   {"walls", WALLS},
                                {"decal", DECAL},     {"panels", PANELS}, {0}};
static const Choice sorts[] = {{"centre", true}, {"side", false}, {0}};

static const Control controls[] = {
    {"scene", 'S', "What is drawn", CHOICE(&scene, scenes)},
    {"depth-test", 'D', "Let what is nearer hide what is farther", TOGGLE(&depth_test)},
    {"near", 'E', "The near plane's distance", NUMBER(&near_plane, 0.001f, 3, 0)},
    {"far", 'G', "The far plane's distance", NUMBER(&far_plane, 10, 100000, 0)},
    {"offset", 'O', "Pull the decal's depth towards the eye", TOGGLE(&offset),
     .needs = "scene=decal"},
    {"sort", 'T', "What puts the panels in order", CHOICE(&by_centre, sorts),
     .needs = "scene=panels"},
};

static const Step steps[] = {
    {"The tutorial's two squares, 5 and 10 from the eye. The nearer is drawn first and still wins; "
     "D shows who wins without the test.",
     "scene=squares yaw=0 pitch=0"},
    {"The stored depth at distances up to 20; orange bars mark 5, 10, 15 and 20. Half the range is "
     "spent between 1 and 2.",
     "scene=graph"},
    {"With the near plane at 0.001, everything in sight has nearly the same depth.",
     "scene=graph near=0.001"},
    {"So a poster 0.003 in front of its wall fights with it. Drag, and the pattern flickers.",
     "scene=walls near=0.001"},
    {"The near plane at 1 cures it. Moving the far plane in would hardly have helped.",
     "scene=walls"},
    {"Two close panels, sorted by their centres. From here the back one's centre is nearer, so it "
     "lands on top. T sorts by side.",
     "scene=panels"},
    {"A decal lies in the wall's own plane, and fights whatever the near plane is.", "offset=off"},
    {"glPolygonOffset pulls the decal's depth a little towards the eye, and the fight is over.",
     ""},
};

const Demo demo = {
    .title = "Depth precision, z-fighting and decals",
    .camera = {.fov = 45,
               .distance = 10,
               .yaw = 30,
               .pitch = 15,
               .near_control = &near_plane,
               .far_control = &far_plane},
    CONTROLS(controls),
    STEPS(steps),
    .setup = setup,
    .draw = draw,
};
