/* The first frame is right. Every later one should be too. */
#include "demo.h"

static GLuint program;
static const vec3s red = {{1, 0.2f, 0.2f}}, blue = {{0.2f, 0.4f, 1}};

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
    glEnable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    draw_pane(frame, -0.4f, red, 1);

    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_FALSE);
    draw_pane(frame, 0.4f, blue, 0.5f);
    glDepthMask(GL_TRUE);
}

static void setup(void)
{
    program = shader_program("shape.vert", "color.frag");
}

static const Step steps[] = {
    {"Hint: glClear obeys the depth mask. Lesson: sorted, step 7.", ""},
};

const Demo demo = {
    .title = "Exercise 8",
    .camera = {.fov = 45, .distance = 5, .yaw = 20, .pitch = 15},
    STEPS(steps),
    .setup = setup,
    .draw = draw,
};
