/* Depth peeling, far to near. The depth test can find each pixel's farthest fragment. Blend that
 * layer, then find the farthest that is nearer than it, and so on: a selection sort, run for all
 * pixels at once. */
#include "method.h"

static GLuint count_program, peel_program, copy_program;

/* Each pass reads the last layer's depth from one of these and writes the next into the other. */
static Target depths[2];

/* Without depth textures those hold depth packed into colour, so the colour needs a third. */
static Target spare_colors;
static bool packed;

static int layers_peeled;

/* WebGL 1 has no query for "did that pass draw anything?", so count first. That also gives a box
 * round each layer, and the deep ones are small. */
static int count_layers(const Frame *frame, Rect boxes[MAX_OVERDRAW])
{
    static Image counts;
    Rect whole = {0, 0, frame->width, frame->height};
    glBindFramebuffer(GL_FRAMEBUFFER, depths[0].framebuffer);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    draw_glass(count_program, frame, &glass.mesh);
    glDisable(GL_BLEND);
    read_pixels(whole, &counts);
    return overdraw_boxes(&counts, whole, boxes);
}

/* Clears the target and sets oit/peel.frag up to pass only what is nearer than `last`. */
static void begin_pass(const Target *target, const Target *last)
{
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

    const float byte = 255.0f / 256;
    vec4s unpack = packed ? (vec4s){{byte, byte / 256, byte / 65536, 0}} : (vec4s){{1, 0, 0, 0}};
    glUseProgram(peel_program);
    glBindTexture(GL_TEXTURE_2D, packed ? last->color : last->depth_texture);
    glUniform4fv(uniform(peel_program, "unpack"), 1, unpack.raw);
    glUniform2f(uniform(peel_program, "size"), target->width, target->height);
    glUniform1i(uniform(peel_program, "write_depth"), packed && target != &spare_colors);
}

/* Returns the texture that holds the layer's colours. */
static GLuint peel_layer(const Frame *frame, const Target *next, const Target *last)
{
    glEnable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    begin_pass(next, last);
    draw_glass(peel_program, frame, &glass.mesh);
    if (!packed)
        return next->color;
    begin_pass(&spare_colors, last);
    draw_glass(peel_program, frame, &glass.mesh);
    return spare_colors.color;
}

/* The count is too high where faces coincide or solids hide them, so a deep peel also looks. */
static bool layer_is_empty(Rect box)
{
    static Image layer;
    read_pixels(box, &layer);
    for (const Pixel *p = layer.pixels; p < layer.pixels + box.width * box.height; p++)
        if (p->r || p->g || p->b || p->a)
            return false;
    return true;
}

static void draw(const Frame *frame)
{
    Rect boxes[MAX_OVERDRAW];
    layers_peeled = min_int(count_layers(frame, boxes), glass.layers);

    /* 1. The solids stand in for a layer before the first, so glass behind them never passes. */
    glEnable(GL_DEPTH_TEST);
    glClearColor(1, 1, 1, 1);
    begin_pass(&depths[1], &depths[0]);
    glUniform4f(uniform(peel_program, "unpack"), 0, 0, 0, 1); /* nothing lies behind them */
    if (glass.depth_test)
        draw_solids(peel_program, frame);

    /* 2. From here on the depth test keeps the farthest fragment. */
    glDepthFunc(GL_GREATER);
    glClearDepthf(0);
    glClearColor(0, 0, 0, 0);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glEnable(GL_SCISSOR_TEST);
    for (int i = 0; i < layers_peeled; i++) {
        glScissor(boxes[i].x, boxes[i].y, boxes[i].width, boxes[i].height);
        GLuint colors = peel_layer(frame, &depths[i % 2], &depths[1 - i % 2]);
        if (i % 4 == 1 && layers_peeled - i > 16 && layer_is_empty(boxes[i]))
            layers_peeled = i;

        /* 3. Blend the layer over the picture. Where it is empty, its alpha is 0. */
        glBindFramebuffer(GL_FRAMEBUFFER, frame->framebuffer);
        glDisable(GL_DEPTH_TEST);
        glEnable(GL_BLEND);
        glUseProgram(copy_program);
        glBindTexture(GL_TEXTURE_2D, colors);
        mesh_draw_screen(frame->width, frame->height);
    }

    /* 4. Leave things as the other methods, and the next frame, expect them. */
    glBindFramebuffer(GL_FRAMEBUFFER, frame->framebuffer);
    glDisable(GL_SCISSOR_TEST);
    glDepthFunc(GL_LESS);
    glClearDepthf(1);
}

static const char *prepare(int width, int height)
{
    unsigned flags = packed ? TARGET_DEPTH : TARGET_DEPTH_TEXTURE;
    bool made = target_resize(&depths[0], width, height, flags) &&
                target_resize(&depths[1], width, height, flags) &&
                (!packed || target_resize(&spare_colors, width, height, flags));
    return made ? NULL : "this GL cannot make the offscreen targets that peel needs at this size";
}

static Message readout(void)
{
    return message("layers peeled: %d%s", layers_peeled,
                   layers_peeled == MAX_OVERDRAW ? ", the most that can be counted" : "");
}

/* A driver may give a depth texture only 16 bits, too few for the margin in oit/peel.frag. */
static bool has_deep_depth_textures(void)
{
    GLint bits = 0;
    if (gl_features.depth_textures && target_resize(&depths[0], 1, 1, TARGET_DEPTH_TEXTURE))
        glGetIntegerv(GL_DEPTH_BITS, &bits);
    target_free(&depths[0]);
    return bits >= 24;
}

static void setup(void)
{
    packed = !has_deep_depth_textures();
    count_program = shader_program("oit/glass.vert", "oit/count.frag");
    peel_program = shader_program("oit/glass.vert", "oit/peel.frag");
    copy_program = shader_program("screen.vert", "textured.frag");
}

const Method peel_method = {setup, prepare, draw, readout};
