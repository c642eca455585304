/* The leaf should have no dark edge. */
#include "demo.h"

static GLuint program, texture;

static void draw_leaf(const Frame *frame, float offset)
{
    set_matrices(program, frame, placed((vec3s){{offset, 0, offset}}, 0, GLMS_VEC3_ONE));
    glBindTexture(GL_TEXTURE_2D, texture);
    mesh_draw(shape_mesh(SHAPE_SQUARE));
}

static void draw(const Frame *frame)
{
    glClearColor(0.9f, 0.9f, 0.9f, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glUseProgram(program);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    draw_leaf(frame, 0);
}

static void use_texture(const Image *image)
{
    Image copy = image_copy(image);
    texture_upload(&texture, &copy, 0);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    image_free(&copy);
}

static void setup(void)
{
    program = shader_program("textured.vert", "textured.frag");
}

static const Control controls[] = {{"texture", 0, "The leaf", IMAGE_FILE("leaf.png", use_texture)}};

static const Step steps[] = {
    {"Hint: Multiply colour by alpha before the upload, and not again after it. Lesson: sprites, "
     "step 2.",
     ""},
};

const Demo demo = {
    .title = "Exercise 11",
    .camera = {.fov = 45, .distance = 3, .yaw = 20, .pitch = 15},
    CONTROLS(controls),
    STEPS(steps),
    .setup = setup,
    .draw = draw,
};
