/* Both panes are glass. The nearer should lie on top, from any side. */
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
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    draw_pane(frame, -0.4f, red, 0.6f);
    draw_pane(frame, 0.4f, blue, 0.6f);
}

static void setup(void)
{
    program = shader_program("shape.vert", "color.frag");
}

static const Step steps[] = {
    {"Hint: The order has to follow the camera; see view_depth and eye_position. Lesson: sorted, "
     "step 4.",
     ""},
};

const Demo demo = {
    .title = "Exercise 7",
    .camera = {.fov = 45, .distance = 5, .yaw = 20, .pitch = 15},
    STEPS(steps),
    .setup = setup,
    .draw = draw,
};
