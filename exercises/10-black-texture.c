/* The leaf should show, filtered by GL_LINEAR. It is not shrunk, so mipmaps make no difference. */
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
    glClearColor(0.3f, 0.3f, 0.3f, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glUseProgram(program);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    draw_leaf(frame, 0);
}

static void use_texture(const Image *image)
{
    texture_upload(&texture, image, 0);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
}

static void setup(void)
{
    program = shader_program("textured.vert", "textured.frag");
}

static const Control controls[] = {{"texture", 0, "The leaf", IMAGE_FILE("leaf.png", use_texture)}};

static const Step steps[] = {
    {"Hint: What does the filter ask for? Lesson: sprites, step 13.", ""},
};

const Demo demo = {
    .title = "Exercise 10",
    .camera = {.fov = 45, .distance = 3, .yaw = 20, .pitch = 15},
    CONTROLS(controls),
    STEPS(steps),
    .setup = setup,
    .draw = draw,
};
