/* A pixel's numbers are not amounts of light, and there are only 256 of them. Blending notices
 * both. */
#include "demo.h"

enum { PATCH, OVERLAPS, TRAILS };

static unsigned scene = PATCH;
static unsigned linear = false;
static float alpha = 0.5f;
static bool subtract = false;

static GLuint disc_program, lines_program, encode_program;
static Target light, history;

/* With a radius far beyond the picture, it simply fills that. */
static void draw_disc(const Frame *frame, float x, float y, float radius, float softness,
                      vec4s color)
{
    glUseProgram(disc_program);
    set_matrices(disc_program, frame, placed((vec3s){{x, y, 0}}, 0, glms_vec3_broadcast(radius)));
    glUniform4fv(uniform(disc_program, "color"), 1, color.raw);
    glUniform1f(uniform(disc_program, "reach"), 1);
    glUniform1f(uniform(disc_program, "softness"), softness);
    mesh_draw(shape_mesh(SHAPE_SQUARE));
}

static void show(const Frame *frame, const Target *target, bool holds_light)
{
    glBindFramebuffer(GL_FRAMEBUFFER, frame->framebuffer);
    glDisable(GL_BLEND);
    glUseProgram(encode_program);
    glUniform1i(uniform(encode_program, "holds_light"), holds_light);
    glBindTexture(GL_TEXTURE_2D, target->color);
    name_draws("the picture");
    mesh_draw_screen(frame->width, frame->height);
    glBindTexture(GL_TEXTURE_2D, 0); /* the next frame draws into it again */
}

/* 250 frames of a program that never clears, and darkens the last frame by 2% instead. */
static void draw_trails(const Frame *frame)
{
    glViewport(0, 0, history.width, history.height);
    for (int i = 0; i < 250; i++) {
        /* Under 25/255, 2% is less than half a step, so it rounds back up for ever. */
        name_draws("fade");
        glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
        draw_disc(frame, 0, 0, 50, 0.01f, (vec4s){{0, 0, 0, 0.02f}});
        if (subtract) {
            glBlendEquation(GL_FUNC_REVERSE_SUBTRACT);
            glBlendFunc(GL_ONE, GL_ONE);
            draw_disc(frame, 0, 0, 50, 0.01f, glms_vec4_broadcast(1 / 255.0f));
            glBlendEquation(GL_FUNC_ADD);
            glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
        }
        name_draws("spark");
        draw_disc(frame, 1.1f * sinf(0.046f * i), 0.8f * sinf(0.064f * i + 1), 0.11f, 0.5f,
                  (vec4s){{1, 0.8f, 0.4f, 1}});
    }
}

static void draw(const Frame *frame)
{
    /* 1. To blend light, draw into a target that holds light, and encode it at the very end. 0 and
     *    1 mean the same in both spaces; any other colour would have to be decoded first. */
    const Target *target = scene == TRAILS ? &history : linear ? &light : NULL;
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    if (target) {
        glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
        glClear(GL_COLOR_BUFFER_BIT);
    }

    /* 2. The blend is the same either way. GL averages whatever numbers it is given. */
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    if (scene == PATCH) {
        name_draws("white");
        draw_disc(frame, 0, 0, 50, 0.01f, (vec4s){{1, 1, 1, alpha}});
        glUseProgram(lines_program);
        glUniform1f(uniform(lines_program, "rows"), frame->height);
        name_draws("lines");
        mesh_draw_screen(frame->width, frame->height);
    } else if (scene == OVERLAPS) {
        name_draws("red");
        draw_disc(frame, 0, 0, 50, 0.01f, (vec4s){{1, 0, 0, 1}});
        name_draws("green");
        draw_disc(frame, 0, 0, 0.95f, 0.7f, (vec4s){{0, 1, 0, 1}});
    } else {
        draw_trails(frame);
    }

    if (target)
        show(frame, target, target == &light);
}

/* Eight bits of light are too few in the shadows, so take half floats where there are any. */
static const char *prepare(int width, int height)
{
    bool made = target_resize(&light, width, height,
                              gl_features.half_float_colors ? TARGET_HALF_FLOAT : 0) &&
                target_resize(&history, 320, 240, 0);
    glBindTexture(GL_TEXTURE_2D, history.color);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glBindTexture(GL_TEXTURE_2D, 0);
    return made ? NULL : "the picture is too large for an offscreen target";
}

static void setup(void)
{
    disc_program = shader_program("textured.vert", "disc.frag");
    lines_program = shader_program("screen.vert", "lines.frag");
    encode_program = shader_program("screen.vert", "encode.frag");
}

static const Choice scenes[] = {{"patch", PATCH}, {"overlaps", OVERLAPS}, {"trails", TRAILS}, {0}};
static const Choice spaces[] = {{"srgb", false}, {"linear", true}, {0}};

static const Control controls[] = {
    {"scene", 'S', "What is drawn", CHOICE(&scene, scenes)},
    {"space", 'G', "Blend the screen's numbers, or amounts of light", CHOICE(&linear, spaces)},
    {"alpha", 'A', "How much the white covers", NUMBER(&alpha, 0, 1, 0.1f), .needs = "scene=patch"},
    {"subtract", 'E', "Also take 1/255 off in each frame", TOGGLE(&subtract),
     .needs = "scene=trails"},
};

static const Step steps[] = {
    {"White at alpha 0.5 over black gives 128. The lines beside it send out half of white's light, "
     "and are much brighter.",
     ""},
    {"Blended as light and then encoded, the same half is 188. From a step back, it matches the "
     "lines.",
     "space=linear"},
    {"Soft green over red has a dark ring, though both colours are bright.", "scene=overlaps"},
    {"Blended as light, they pass through yellow.", "scene=overlaps space=linear"},
    {"A trail that is darkened by 2% a frame never goes. At 25/255, 2% rounds to nothing.",
     "scene=trails"},
    {"Subtracting 1/255 as well takes it all the way to black.", "scene=trails subtract=on"},
};

const Demo demo = {
    .title = "Gamma, and what eight bits can hold",
    .camera = {.fov = 0, .distance = 2},
    .unjudged = "these pictures are flat, so they have no order by depth",
    CONTROLS(controls),
    STEPS(steps),
    .setup = setup,
    .prepare = prepare,
    .draw = draw,
};
