/* A demo as 2.0.0 allowed it, with the things that mostly serve the lab. It must keep building. */
#include "demo.h"

static bool masked = true;

static GLuint program;
static Target with_stencil, with_depth_texture;
static Pixel inside, outside;

static const char *prepare(int width, int height)
{
    static Message reason;
    if (!pixels_can_be_read(&reason))
        return reason.text;
    unsigned depth = gl_features.depth_textures ? TARGET_DEPTH_TEXTURE : TARGET_DEPTH;
    bool made = target_resize(&with_stencil, width, height, TARGET_STENCIL) &&
                target_resize(&with_depth_texture, width, height, depth);
    return made ? NULL : "GL refused a target.";
}

static void draw_square(const Frame *frame, float size, float red, float green)
{
    set_matrices(program, frame, placed(GLMS_VEC3_ZERO, 0, (vec3s){{size, size, size}}));
    glUniform3f(uniform(program, "tint"), red, green, 0);
    mesh_draw(shape_mesh(SHAPE_SQUARE));
}

static void draw(const Frame *frame)
{
    glBindFramebuffer(GL_FRAMEBUFFER, with_stencil.framebuffer);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glUseProgram(program);
    glUniform1f(uniform(program, "alpha"), 1);

    /* A small red square marks the stencil buffer, and a large green one is drawn only there. */
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_ALWAYS, 1, 1);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    draw_square(frame, 0.5f, 1, 0);
    glStencilFunc(masked ? GL_EQUAL : GL_ALWAYS, 1, 1);
    draw_square(frame, 10, 0, 1);
    glDisable(GL_STENCIL_TEST);

    Image corner = {0};
    read_pixels((Rect){0, 0, 1, 1}, &corner);
    outside = corner.pixels[0];
    image_free(&corner);
    inside = read_pixel(frame->width / 2, frame->height / 2);

    /* The picture is cyan if the stencil buffer did its job. */
    glBindFramebuffer(GL_FRAMEBUFFER, frame->framebuffer);
    glClearColor(0, inside.g == 255 ? 1 : 0, outside.g == 0 ? 1 : 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    name_draws("red dot");
    draw_square(frame, 0.1f, 1, 0);
}

static Message readout(void)
{
    return message("%s, %d bits of depth", draw_name, target_depth_bits());
}

static const char *plain_settings(void)
{
    return NULL;
}

static void setup(void)
{
    program = shader_program("shape.vert", "color.frag");
}

static const Control controls[] = {
    {"masked", 'S', "Draw the large square through the stencil buffer", TOGGLE(&masked)},
};

static const Step steps[] = {{"The stencil buffer keeps the corner black.", ""}};

const Demo demo = {
    .title = "A stencil buffer",
    .camera = {.fov = 45, .distance = 5},
    .measured = true,
    .lab_defaults = "page=checker",
    .unjudged = "nothing here is blended",
    CONTROLS(controls),
    STEPS(steps),
    .setup = setup,
    .prepare = prepare,
    .draw = draw,
    .readout = readout,
    .plain_settings = plain_settings,
};
