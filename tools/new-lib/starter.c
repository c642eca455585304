/* Two panes of glass, and the order they are drawn in. */
#include "demo.h"

static bool blend = true;
static bool far_first = true;
static float alpha = 0.5f;

static GLuint program;

static void draw_pane(const Frame *frame, float offset, vec3s tint)
{
    set_matrices(program, frame, placed((vec3s){{offset, 0, offset}}, 0, GLMS_VEC3_ONE));
    glUniform3fv(uniform(program, "tint"), 1, tint.raw);
    mesh_draw(shape_mesh(SHAPE_SQUARE));
}

static void draw(const Frame *frame)
{
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

    /* GL remembers its state from frame to frame, so switch things off as well as on. */
    if (blend)
        glEnable(GL_BLEND);
    else
        glDisable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);

    glUseProgram(program);
    glUniform1f(uniform(program, "alpha"), alpha);

    const vec3s red = {{1, 0.2f, 0.2f}}, blue = {{0.2f, 0.4f, 1}};
    if (far_first)
        draw_pane(frame, -0.4f, red);
    draw_pane(frame, 0.4f, blue);
    if (!far_first)
        draw_pane(frame, -0.4f, red);
}

static void setup(void)
{
    program = shader_program("shape.vert", "color.frag");
}

static const Control controls[] = {
    {"blend", 'B', "Mix each pane with what is behind it", TOGGLE(&blend)},
    {"far-first", 'O', "Draw the red pane before the blue one", TOGGLE(&far_first)},
    {"alpha", 'A', "How much each pane covers", NUMBER(&alpha, 0, 1, 0.1f)},
};

static const Step steps[] = {
    {"Far to near: the blue pane is in front.", ""},
    {"Near to far: the red pane is behind, but looks as if it were in front.", "far-first=off"},
};

const Demo demo = {
    .title = "Two panes",
    .camera = {.fov = 45, .distance = 5},
    CONTROLS(controls),
    STEPS(steps),
    .setup = setup,
    .draw = draw,
};
