/* The cube's far faces should show behind its near ones, from any side. */
#include "demo.h"

static GLuint program;

static void draw_cube(const Frame *frame)
{
    set_matrices(program, frame, GLMS_MAT4_IDENTITY);
    glUniform3f(uniform(program, "tint"), 1, 0.7f, 0.2f);
    glUniform3f(uniform(program, "lamp"), 9, 4, 0);
    glUniform1i(uniform(program, "lit"), true);
    glUniform1f(uniform(program, "alpha"), 0.7f);
    mesh_draw(shape_mesh(SHAPE_CUBE));
}

static void draw(const Frame *frame)
{
    glClearColor(0.3f, 0.3f, 0.3f, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glUseProgram(program);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glEnable(GL_CULL_FACE);
    glCullFace(GL_FRONT);
    draw_cube(frame);
    glCullFace(GL_BACK);
    draw_cube(frame);
}

static void setup(void)
{
    program = shader_program("shape.vert", "color.frag");
}

static const Step steps[] = {
    {"Hint: Draw it twice, culling first one side and then the other. Lesson: color-cube, step 5.",
     ""},
};

const Demo demo = {
    .title = "Exercise 9",
    .camera = {.fov = 45, .distance = 5, .yaw = 20, .pitch = 15},
    STEPS(steps),
    .setup = setup,
    .draw = draw,
};
