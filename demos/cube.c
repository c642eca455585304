/* A stained-glass cube: the depth buffer when it is solid, additive blending when it is not. */
#include "demo.h"

static bool blend = true;
static Switch depth_test = SWITCH_AUTO;
static GLenum depth_func = GL_LESS;
static GLenum src = GL_SRC_ALPHA;
static GLenum dst = GL_ONE;
static float alpha = 0.5f;
static float spin = 1;

static bool lighting = true;
static vec3s ambient = {{0.2f, 0.2f, 0.2f}};
static vec3s light_color = {{0.8f, 0.8f, 0.8f}};
static vec3s light_direction = {{-0.25f, -0.25f, -1}};

static GLuint program, texture;
static Mesh cube;

static void draw(const Frame *frame)
{
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

    /* 1. The depth buffer keeps each pixel's nearest depth so far. A fragment is drawn only if
     *    "its depth depth_func that depth" holds. The tutorial switches this off to blend. */
    if (in_force(depth_test, !blend))
        glEnable(GL_DEPTH_TEST);
    else
        glDisable(GL_DEPTH_TEST);
    glDepthFunc(depth_func);

    /* 2. result = source * alpha + destination. A sum is the same in any order, which is why this
     *    cube gets away without sorting. */
    if (blend)
        glEnable(GL_BLEND);
    else
        glDisable(GL_BLEND);
    glBlendFunc(src, dst);

    glUseProgram(program);
    set_matrices(program, frame, GLMS_MAT4_IDENTITY);
    glUniform1f(uniform(program, "alpha"), blend ? alpha : 1);
    glUniform1i(uniform(program, "lit"), lighting);
    glUniform3fv(uniform(program, "ambient"), 1, ambient.raw);
    glUniform3fv(uniform(program, "light_color"), 1, light_color.raw);
    glUniform3fv(uniform(program, "light_direction"), 1, glms_normalize(light_direction).raw);

    glBindTexture(GL_TEXTURE_2D, texture);
    name_draws("cube");
    mesh_draw(&cube);
}

static void use_texture(const Image *image)
{
    texture_upload(&texture, image, TEXTURE_FLIP_Y | TEXTURE_MIPMAPS);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
}

static void setup(void)
{
    /* Front, back, top, bottom, right and left: the corners, counter-clockwise, as x, y, z, u, v.
     */
    static const float faces[6][4][5] = {
        {{-1, -1, +1, 0, 0}, {+1, -1, +1, 1, 0}, {+1, +1, +1, 1, 1}, {-1, +1, +1, 0, 1}},
        {{-1, -1, -1, 1, 0}, {-1, +1, -1, 1, 1}, {+1, +1, -1, 0, 1}, {+1, -1, -1, 0, 0}},
        {{-1, +1, -1, 0, 1}, {-1, +1, +1, 0, 0}, {+1, +1, +1, 1, 0}, {+1, +1, -1, 1, 1}},
        {{-1, -1, -1, 1, 1}, {+1, -1, -1, 0, 1}, {+1, -1, +1, 0, 0}, {-1, -1, +1, 1, 0}},
        {{+1, -1, -1, 1, 0}, {+1, +1, -1, 1, 1}, {+1, +1, +1, 0, 1}, {+1, -1, +1, 0, 0}},
        {{-1, -1, -1, 0, 0}, {-1, -1, +1, 1, 0}, {-1, +1, +1, 1, 1}, {-1, +1, -1, 0, 1}},
    };
    static const uint32_t two_triangles[] = {0, 1, 2, 0, 2, 3};
    Vertex vertices[24];
    uint32_t indices[36];
    for (int i = 0; i < COUNT(vertices); i++) {
        const float *c = faces[i / 4][i % 4];
        vertices[i] = (Vertex){{{c[0], c[1], c[2]}}, .uv = {{c[3], c[4]}}};
    }
    for (int i = 0; i < COUNT(indices); i++)
        indices[i] = 4 * (i / 6) + two_triangles[i % 6];

    Geometry geometry = {vertices, COUNT(vertices), indices, COUNT(indices)};
    geometry_complete(&geometry); /* works out the normals */
    mesh_upload(&cube, &geometry);
    program = shader_program("cube.vert", "cube.frag");
}

static const Control controls[] = {
    {"blend", 'B', "Add the faces up instead of showing the nearest", TOGGLE(&blend)},
    {"depth-test", 'D', "Reject what is hidden; auto is off while blending",
     AUTO_TOGGLE(&depth_test, &blend)},
    {"depth-func", 'Z', "How a fragment's depth must compare with the stored one",
     CHOICE(&depth_func, depth_functions), .needs = "depth-test=on"},
    {"alpha", 'A', "How much each face adds", NUMBER(&alpha, 0, 1, 0.1f), .needs = "blend=on"},
    {"src", 'S', "What the new fragment is multiplied by", CHOICE(&src, blend_factors),
     .needs = "blend=on"},
    {"dst", 'T', "What the old pixel is multiplied by", CHOICE(&dst, blend_factors),
     .needs = "blend=on"},
    {"lighting", 'L', "Light each vertex", TOGGLE(&lighting)},
    {"ambient", 0, "Light that reaches every face", COLOR(&ambient), .needs = "lighting=on"},
    {"light-color", 0, "The colour of the directed light", COLOR(&light_color),
     .needs = "lighting=on"},
    {"light-direction", 0, "The way it shines, seen from the eye",
     VECTOR(&light_direction, -100, 100, 0.25f), .needs = "lighting=on"},
    {"spin", 0, "Times 3 degrees a second", NUMBER(&spin, -100, 100, 1)},
    {"texture", 0, "The picture on each face", IMAGE_FILE("glass.png", use_texture)},
};

static const Step steps[] = {
    {"Solid. The depth test lets each pixel keep its nearest face, whatever the order of drawing.",
     "blend=off yaw=40 pitch=30"},
    {"This is the depth buffer that does it: one number a pixel, from 0 at the near plane to 1 at "
     "the far one.",
     "blend=off yaw=40 pitch=30 view=depth"},
    {"With no depth test the last face drawn wins, and far faces cover near ones.",
     "blend=off depth-test=off yaw=40 pitch=30"},
    {"Blending with the depth test on: a face shows through only if it happened to be drawn before "
     "the one in front of it.",
     "depth-test=on lighting=off yaw=130 pitch=30"},
    {"The tutorial: depth test off, and SRC_ALPHA, ONE. Every face adds its light, so the order "
     "does not matter.",
     ""},
    {"Unlit, the far faces are as bright as the near ones. Overlaps get brighter, never darker: "
     "this is glow, not glass.",
     "lighting=off alpha=0.8 yaw=40 pitch=30"},
};

const Demo demo = {
    .title = "The depth buffer and additive blending, on stained glass",
    .camera =
        {.fov = 45, .distance = 5, .yaw_per_second = -3, .pitch_per_second = 3, .speed = &spin},
    .clock = CLOCK_PLAYING,
    CONTROLS(controls),
    STEPS(steps),
    .setup = setup,
    .draw = draw,
};
