/* One picture drawn twice: first as it is, then blended over the first. */
#include "demo.h"

static bool blend = true;
static bool depth_test = true;
static GLenum src = GL_DST_COLOR;
static GLenum dst = GL_ONE;
static vec4s constant = {{1, 0.5f, 0, 0.5f}};

static GLuint program, corners, texture;

/* Slides right at 0.1 a second, and turns round at +-0.5. */
static float slide(float seconds)
{
    return 0.5f - fabsf(fmodf(0.1f * seconds + 0.5f, 2) - 1);
}

static void draw_quad(const Frame *frame, vec3s center)
{
    set_matrices(program, frame, glms_translate_make(center));
    glDrawArrays(GL_TRIANGLES, 0, 6);
}

static void draw(const Frame *frame)
{
    glClearColor(0, 0, 0.5f, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    if (depth_test)
        glEnable(GL_DEPTH_TEST);
    else
        glDisable(GL_DEPTH_TEST);

    /* The sampler reads texture unit 0. */
    glUseProgram(program);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, texture);
    glUniform1i(uniform(program, "image"), 0);

    /* Of each corner's five floats, the first three are `position` and the last two `uv`. */
    GLuint position = glGetAttribLocation(program, "position");
    GLuint uv = glGetAttribLocation(program, "uv");
    glBindBuffer(GL_ARRAY_BUFFER, corners);
    glVertexAttribPointer(position, 3, GL_FLOAT, GL_FALSE, 5 * sizeof(float), 0);
    glVertexAttribPointer(uv, 2, GL_FLOAT, GL_FALSE, 5 * sizeof(float),
                          (void *)(3 * sizeof(float)));
    glEnableVertexAttribArray(position);
    glEnableVertexAttribArray(uv);

    /* 1. Unblended, every texel replaces what was there, however transparent it claims to be. */
    glDisable(GL_BLEND);
    name_draws("back quad");
    draw_quad(frame, (vec3s){{0, 0, -1}});

    /* 2. result = source * src + destination * dst. The source is the fragment being drawn, and
     *    the destination is what the framebuffer already holds. */
    if (blend)
        glEnable(GL_BLEND);
    glBlendFunc(src, dst);
    glBlendColor(constant.x, constant.y, constant.z, constant.w);
    name_draws("front quad");
    draw_quad(frame, (vec3s){{slide(frame->time), 0, -0.9f}});
}

static void use_texture(const Image *image)
{
    /* The image's first row, its top, becomes v = 0. */
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, image->width, image->height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, image->pixels);

    /* Unfiltered and clamped, a texture may have any size. */
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

static void setup(void)
{
    /* Two triangles, as x, y, z, u, v. */
    static const float quad[6][5] = {
        {+0.3f, +0.3f, 0, 1, 0}, {-0.3f, +0.3f, 0, 0, 0}, {-0.3f, -0.3f, 0, 0, 1},
        {+0.3f, +0.3f, 0, 1, 0}, {-0.3f, -0.3f, 0, 0, 1}, {+0.3f, -0.3f, 0, 1, 1},
    };
    glGenBuffers(1, &corners);
    glBindBuffer(GL_ARRAY_BUFFER, corners);
    glBufferData(GL_ARRAY_BUFFER, sizeof quad, quad, GL_STATIC_DRAW);

    glGenTextures(1, &texture);
    program = shader_program("textured.vert", "textured.frag");
}

static const Control controls[] = {
    {"blend", 'B', "Blend the second quad", TOGGLE(&blend)},
    {"src", 'S', "What the new fragment is multiplied by", CHOICE(&src, blend_factors),
     .needs = "blend=on"},
    {"dst", 'T', "What the old pixel is multiplied by", CHOICE(&dst, blend_factors),
     .needs = "blend=on"},
    {"blend-color", 0, "What the CONSTANT_ factors read", COLOR(&constant), .needs = "blend=on"},
    {"depth-test", 'D', "Let what is nearer hide what is farther", TOGGLE(&depth_test)},
    {"texture", 0, "The picture on both quads", IMAGE_FILE("logo.png", use_texture)},
};

#define APART "time=3 distance=1.2 "

static const Step steps[] = {
    {"No blending: the second quad replaces the first, black corners and all.", APART "blend=off"},
    {"The tutorial: DST_COLOR, ONE adds the second quad in proportion to what is behind it, so it "
     "can only brighten. Click to slide it.",
     ""},
    {"The picture has soft alpha, but neither draw reads it: the first quad is a black square, and "
     "the second one's faint glow counts in full.",
     APART},
    {"SRC_ALPHA, ONE_MINUS_SRC_ALPHA does read it: the second quad fades out at its edge.",
     APART "src=SRC_ALPHA dst=ONE_MINUS_SRC_ALPHA"},
    {"DST_COLOR, ZERO multiplies, like a paint program's multiply mode: it can only darken.",
     APART "dst=ZERO"},
    {"ONE_MINUS_DST_COLOR is one minus each channel, not one minus alpha. With ONE it makes the "
     "screen mode.",
     APART "src=ONE_MINUS_DST_COLOR"},
    {"From behind, the first quad is nearer, and the depth test rightly rejects the second before "
     "it can blend. D lets it through.",
     APART "yaw=180"},
};

const Demo demo = {
    .title = "Two textured quads and a blend function",
    .camera = {.fov = 60, .distance = 2, .target = {{0, 0, -1}}},
    .clock = CLOCK_PAUSED,
    CONTROLS(controls),
    STEPS(steps),
    .setup = setup,
    .draw = draw,
};
