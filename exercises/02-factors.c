/* Alpha is 0.8, so the pane should be nearly solid. */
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
    glBlendFunc(GL_ONE_MINUS_SRC_ALPHA, GL_SRC_ALPHA);
    draw_pane(frame, 0, (vec3s){{1, 0.2f, 0.2f}}, 0.8f);
}

static void setup(void)
{
    program = shader_program("shape.vert", "color.frag");
}

static const Step steps[] = {
    {"Hint: The first factor is for the new fragment. Lesson: quads, step 4.", ""},
};

const Demo demo = {
    .title = "Exercise 2",
    .camera = {.fov = 45, .distance = 5, .yaw = 20, .pitch = 15},
    STEPS(steps),
    .setup = setup,
    .draw = draw,
};
