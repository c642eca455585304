/* Pictures that have an alpha of their own: Porter and Duff's ways to join two, and layers that are
 * drawn first and blended afterwards. */
#include "demo.h"

#include "compositing/things.h"

enum { OPERATORS, LAYER, GROUP };
enum { BY_PARTS, BY_LAYER, BY_DEPTH };

/* With premultiplied colour, every operator is source * one factor + destination * another. */
enum { OVER, CLEAR, SRC, DST, DST_OVER, IN, DST_IN, OUT, DST_OUT, ATOP, DST_ATOP, XOR, PLUS };
static const GLenum factors[][2] = {
    [OVER] = {GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
    [CLEAR] = {GL_ZERO, GL_ZERO},
    [SRC] = {GL_ONE, GL_ZERO},
    [DST] = {GL_ZERO, GL_ONE},
    [DST_OVER] = {GL_ONE_MINUS_DST_ALPHA, GL_ONE},
    [IN] = {GL_DST_ALPHA, GL_ZERO},
    [DST_IN] = {GL_ZERO, GL_SRC_ALPHA},
    [OUT] = {GL_ONE_MINUS_DST_ALPHA, GL_ZERO},
    [DST_OUT] = {GL_ZERO, GL_ONE_MINUS_SRC_ALPHA},
    [ATOP] = {GL_DST_ALPHA, GL_ONE_MINUS_SRC_ALPHA},
    [DST_ATOP] = {GL_ONE_MINUS_DST_ALPHA, GL_SRC_ALPHA},
    [XOR] = {GL_ONE_MINUS_DST_ALPHA, GL_ONE_MINUS_SRC_ALPHA},
    [PLUS] = {GL_ONE, GL_ONE},
};

static unsigned scene = OPERATORS, operation = OVER, fade = BY_PARTS;
static float lower_alpha = 0.8f, upper_alpha = 0.6f;
static bool premultiply = false;

static GLuint layer_program;
static Target layer;

static void begin_layer(void)
{
    glBindFramebuffer(GL_FRAMEBUFFER, layer.framebuffer);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

static void blend_layer(const Frame *frame, GLenum src, float opacity)
{
    glBindFramebuffer(GL_FRAMEBUFFER, frame->framebuffer);
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(src, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glUseProgram(layer_program);
    glUniform1f(uniform(layer_program, "opacity"), opacity);
    glBindTexture(GL_TEXTURE_2D, layer.color);
    name_draws("layer");
    mesh_draw_screen(frame->width, frame->height);
    glBindTexture(GL_TEXTURE_2D, 0); /* the next frame draws into it again */
}

static void draw_group(const Frame *frame)
{
    glEnable(GL_DEPTH_TEST);
    if (fade == BY_LAYER) { /* the figure is finished, solid, before it fades */
        begin_layer();
        draw_figure(frame, 1);
        blend_layer(frame, GL_ONE, upper_alpha);
        return;
    }
    if (fade == BY_DEPTH) { /* a first pass finds the nearest surface; only that then blends */
        glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
        draw_figure(frame, 1);
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    }
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDepthFunc(GL_LEQUAL);
    glEnable(GL_CULL_FACE);
    draw_figure(frame, upper_alpha);
    glDisable(GL_CULL_FACE);
    glDepthFunc(GL_LESS);
}

static void draw(const Frame *frame)
{
    float sky = scene != OPERATORS;
    glClearColor(0.6f * sky, 0.8f * sky, sky, sky);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);

    /* 1. An operator acts where the source is empty too, so its square covers the picture. */
    if (scene == OPERATORS) {
        name_draws("lower disc");
        draw_operand(frame, -0.35f, (vec4s){{0, 0.4f, 1, lower_alpha}});
        glEnable(GL_BLEND);
        glBlendFunc(factors[operation][0], factors[operation][1]);
        name_draws("upper disc");
        draw_operand(frame, 0.35f, (vec4s){{1, 0.5f, 0, upper_alpha}});
        return;
    }
    draw_backdrop(frame);

    /* 2. Blending over (0, 0, 0, 0) leaves premultiplied colour, whatever went in. So the layer's
     *    alpha must add up by ONE, and the layer must be blended by ONE. */
    if (scene == LAYER) {
        GLenum src = premultiply ? GL_ONE : GL_SRC_ALPHA;
        begin_layer();
        glEnable(GL_BLEND);
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, src, GL_ONE_MINUS_SRC_ALPHA);
        draw_particles(frame);
        blend_layer(frame, src, 1);
    }

    /* 3. Fading each part is not fading the whole. */
    if (scene == GROUP)
        draw_group(frame);
}

static const char *prepare(int width, int height)
{
    return target_resize(&layer, width, height, TARGET_DEPTH) ? NULL : "the layer is too large";
}

static void setup(void)
{
    setup_things();
    layer_program = shader_program("screen.vert", "layer.frag");
}

static const Choice scenes[] = {{"operators", OPERATORS}, {"layer", LAYER}, {"group", GROUP}, {0}};
static const Choice fades[] = {{"parts", BY_PARTS}, {"layer", BY_LAYER}, {"depth", BY_DEPTH}, {0}};
static const Choice operators[] = {{"over", OVER},         {"clear", CLEAR},
                                   {"src", SRC},           {"dst", DST},
                                   {"dst-over", DST_OVER}, {"in", IN},
                                   {"dst-in", DST_IN},     {"out", OUT},
                                   {"dst-out", DST_OUT},   {"atop", ATOP},
                                   {"dst-atop", DST_ATOP}, {"xor", XOR},
                                   {"plus", PLUS},         {0}};

static const Control controls[] = {
    {"scene", 'S', "What is drawn", CHOICE(&scene, scenes)},
    {"operator", 'O', "How orange joins blue", CHOICE(&operation, operators),
     .needs = "scene=operators"},
    {"lower-alpha", 'L', "The blue disc's", NUMBER(&lower_alpha, 0, 1, 0.1f),
     .needs = "scene=operators"},
    {"upper-alpha", 'A', "The orange disc's, and the figure's", NUMBER(&upper_alpha, 0, 1, 0.1f)},
    {"premultiply", 'Y', "Treat the layer as premultiplied", TOGGLE(&premultiply),
     .needs = "scene=layer"},
    {"fade", 'G', "How the figure fades", CHOICE(&fade, fades), .needs = "scene=group"},
};

static const Step steps[] = {
    {"Over: orange covers its share of blue. The checks are the page, seen through both.", ""},
    {"In: the source, only where the destination is. This is a mask.", "operator=in"},
    {"Dst-out: the source rubs the destination out. O goes through all 13.", "operator=dst-out"},
    {"White cloud drawn into a texture comes out grey, and the sun turns see-through.",
     "scene=layer"},
    {"Treated as premultiplied, the layer looks as if drawn directly.",
     "scene=layer premultiply=on"},
    {"A figure fades part by part, and its joints show.", "scene=group"},
    {"Drawn solid into a layer, it fades as one thing.", "scene=group fade=layer"},
    {"A first pass that writes only depth does the same, with no layer.", "scene=group fade=depth"},
};

const Demo demo = {
    .title = "Porter and Duff's operators, layers and groups",
    .camera = {.fov = 0, .distance = 2, .least_aspect = 1.2f},
    .lab_defaults = "page=checker",
    .unjudged = "layers are joined in the order given, not by depth",
    CONTROLS(controls),
    STEPS(steps),
    .setup = setup,
    .prepare = prepare,
    .draw = draw,
};
