/* Three triangles, far to near, and the three blend functions that everyone uses. */
#include "demo.h"

static bool blend = true;
static bool depth_test = false;
static float alpha = 0.4f;
static GLenum src = GL_SRC_ALPHA;
static GLenum dst = GL_ONE_MINUS_SRC_ALPHA;
static vec4s background = {{0, 0, 0, 1}};

static GLuint program;
static Mesh triangles;

static void draw(const Frame *frame)
{
    /* The clear colour is the first destination. */
    glClearColor(background.x, background.y, background.z, background.w);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    if (depth_test)
        glEnable(GL_DEPTH_TEST);
    else
        glDisable(GL_DEPTH_TEST);

    /* 1. Blending is off until asked for, and until then alpha changes no colour. */
    if (blend)
        glEnable(GL_BLEND);
    else
        glDisable(GL_BLEND);

    /* 2. result = source * src + destination * dst */
    glBlendFunc(src, dst);

    glUseProgram(program);
    set_matrices(program, frame, GLMS_MAT4_IDENTITY);
    glUniform1f(uniform(program, "alpha"), alpha);

    /* 3. Each triangle's result is the next one's destination. */
    mesh_bind(&triangles);
    const char *names[] = {"green triangle", "yellow triangle", "blue triangle"};
    for (int i = 0; i < 3; i++) {
        name_draws(names[i]);
        glDrawArrays(GL_TRIANGLES, 3 * i, 3);
    }
}

static void setup(void)
{
    const vec4s red = {{1, 0.4f, 0.4f, 1}}, green = {{0.4f, 1, 0.4f, 1}};
    const vec4s yellow = {{1, 1, 0.4f, 1}}, blue = {{0.4f, 0.4f, 1, 1}};
    Vertex corners[] = {
        {{{0, 0.5f, -0.4f}}, .color = green},      {{{-0.5f, -0.5f, -0.4f}}, .color = green},
        {{{0.5f, -0.5f, -0.4f}}, .color = red},    {{{0.5f, 0.4f, -0.2f}}, .color = red},
        {{{-0.5f, 0.4f, -0.2f}}, .color = yellow}, {{{0, -0.6f, -0.2f}}, .color = yellow},
        {{{0, 0.5f, 0}}, .color = blue},           {{{-0.5f, -0.5f, 0}}, .color = blue},
        {{{0.5f, -0.5f, 0}}, .color = red},
    };
    mesh_upload(&triangles, &(Geometry){.vertices = corners, COUNT(corners)});
    program = shader_program("color.vert", "color.frag");
}

static const Control controls[] = {
    {"blend", 'B', "Mix each fragment with the pixel behind it", TOGGLE(&blend)},
    {"alpha", 'A', "The triangles' alpha", NUMBER(&alpha, 0, 1, 0.1f)},
    {"src", 'S', "What the new fragment is multiplied by", CHOICE(&src, blend_factors),
     .needs = "blend=on"},
    {"dst", 'T', "What the old pixel is multiplied by", CHOICE(&dst, blend_factors),
     .needs = "blend=on"},
    {"depth-test", 'D', "Let what is nearer hide what is farther", TOGGLE(&depth_test)},
    {"background", 0, "The clear colour", COLOR(&background)},
};

static const Step steps[] = {
    {"Alpha is 0.4, yet the triangles are solid: alpha does nothing until blending is on.",
     "blend=off"},
    {"Alpha blending: 0.4 of each new colour plus 0.6 of what was there.", ""},
    {"Additive, ONE and ONE: light adds up towards white, in any order. Good for fire and glow.",
     "src=ONE dst=ONE"},
    {"Multiply, DST_COLOR and ZERO: each layer filters the white behind it, like tinted film.",
     "src=DST_COLOR dst=ZERO background=1,1,1"},
    {"Seen from behind, the same draws run near to far: the farthest triangle, the blue one, ends "
     "up on top.",
     "yaw=141.34"},
    {"Alpha is blended too, and falls under 1 where a triangle was drawn. This view shows it.",
     "view=alpha"},
    {"So on a white web page the page shows through, and the triangles look paler than they are.",
     "page=white"},
};

const Demo demo = {
    .title = "Alpha, additive and multiply blending",
    .camera = {.fov = 0, .distance = 2, .yaw = -38.66f, .pitch = 37.99f},
    CONTROLS(controls),
    STEPS(steps),
    .setup = setup,
    .draw = draw,
};
