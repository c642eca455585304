/* This is shown over a web page, whose checks should not show through. */
#include "demo.h"

static GLuint program;

static void draw_pane(const Frame *frame, float offset, vec3s tint, float alpha)
{
    set_matrices(program, frame, placed((vec3s){{offset, 0, offset}}, 0, GLMS_VEC3_ONE));
    glUniform3fv(uniform(program, "tint"), 1, tint.raw);
    glUniform1f(uniform(program, "alpha"), alpha);
    mesh_draw(shape_mesh(SHAPE_SQUARE));
}

static void draw(const Frame *frame)
{
    glClearColor(0.3f, 0.3f, 0.3f, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glUseProgram(program);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    draw_pane(frame, 0, (vec3s){{0.2f, 0.4f, 1}}, 0.5f);
}

static void setup(void)
{
    program = shader_program("shape.vert", "color.frag");
}

static const Step steps[] = {
    {"Hint: Alpha is blended too, and can have factors of its own. Lesson: sprites, step 6.", ""},
};

const Demo demo = {
    .title = "Exercise 12",
    .camera = {.fov = 45, .distance = 5, .yaw = 20, .pitch = 15},
    .lab_defaults = "page=checker",
    STEPS(steps),
    .setup = setup,
    .draw = draw,
};
