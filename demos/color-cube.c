/* One object that has to show through itself: three ways to see a cube's far side. */
#include "demo.h"

static bool blend = true;
static bool depth_test = false;
static bool depth_write = true;
static bool stipple = false;
static bool stripes = false;
static float alpha = 0.4f;
static Faces faces = FACES_BOTH;
static GLenum src = GL_SRC_ALPHA;
static GLenum dst = GL_ONE_MINUS_SRC_ALPHA;

static GLuint blended_program, stippled_program;
static Mesh cube;

static void draw(const Frame *frame)
{
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

    /* 1. A face drawn early leaves its depth behind, and the test then rejects the faces behind it
     *    before they can blend. Either switch avoids that. */
    if (depth_test)
        glEnable(GL_DEPTH_TEST);
    else
        glDisable(GL_DEPTH_TEST);
    if (stripes) {
        glDisable(GL_CULL_FACE);
        glDisable(GL_BLEND);
        glUseProgram(blended_program);
        glUniform1f(uniform(blended_program, "alpha"), 1);
        draw_stripes(blended_program);
    }
    glDepthMask(depth_write);

    /* 2. Stippling needs no blending: its shader punches holes with `discard`. */
    if (blend && !stipple)
        glEnable(GL_BLEND);
    else
        glDisable(GL_BLEND);
    glBlendFunc(src, dst);

    GLuint program = stipple ? stippled_program : blended_program;
    name_draws("cube");
    glUseProgram(program);
    set_matrices(program, frame, GLMS_MAT4_IDENTITY);
    glUniform1f(uniform(program, "alpha"), alpha);

    /* 3. On a convex object every back face lies behind every front face, so two culled passes
     *    are far to near from any side, with no sorting. */
    if (faces == FACES_BOTH) {
        glDisable(GL_CULL_FACE);
        mesh_draw(&cube);
    } else {
        glEnable(GL_CULL_FACE);
    }
    if (faces & FACES_BACK) {
        glCullFace(GL_FRONT);
        mesh_draw(&cube);
    }
    if (faces & FACES_FRONT) {
        glCullFace(GL_BACK);
        mesh_draw(&cube);
    }

    glDepthMask(GL_TRUE);
}

static void setup(void)
{
    static const vec4s face_colors[] = {
        {{0.5f, 0.5f, 1, 1}}, {{0.5f, 1, 0.5f, 1}}, {{1, 0.5f, 0.5f, 1}},
        {{1, 1, 0.5f, 1}},    {{1, 1, 1, 1}},       {{0.5f, 1, 1, 1}},
    };
    Geometry geometry = {0};
    shape_add(&geometry, SHAPE_CUBE, GLMS_MAT4_IDENTITY, GLMS_VEC4_ONE);
    for (int i = 0; i < geometry.vertex_count; i++)
        geometry.vertices[i].color = face_colors[i / 4];
    mesh_upload(&cube, &geometry);
    geometry_free(&geometry);

    blended_program = shader_program("color.vert", "color.frag");
    stippled_program = shader_program("color.vert", "stipple.frag");
}

static const Control controls[] = {
    {"blend", 'B', "Mix each fragment with the pixel behind it", TOGGLE(&blend),
     .needs = "stipple=off"},
    {"depth-test", 'D', "Let what is nearer hide what is farther", TOGGLE(&depth_test)},
    {"depth-write", 'W', "Let the faces write their depth", TOGGLE(&depth_write),
     .needs = "depth-test=on"},
    {"faces", 'C', "Which faces are drawn, and in what order", CHOICE(&faces, face_choices)},
    {"alpha", 'A', "How much of a pixel each face covers", NUMBER(&alpha, 0, 1, 0.1f)},
    {"stipple", 'G', "Discard a grid of pixels instead of blending", TOGGLE(&stipple)},
    {"stripes", 0, "Something to see through the cube", TOGGLE(&stripes)},
    {"src", 'S', "What the new fragment is multiplied by", CHOICE(&src, blend_factors),
     .needs = "stipple=off blend=on"},
    {"dst", 'T', "What the old pixel is multiplied by", CHOICE(&dst, blend_factors),
     .needs = "stipple=off blend=on"},
};

static const Step steps[] = {
    {"Blending on, depth test on. The near faces come first and write their depth, so the far "
     "faces never get to blend: a dim cube, not a clear one.",
     "depth-test=on"},
    {"The tutorial's cure: no depth test. All six faces blend, but in the order listed, so here "
     "the far faces lie on top.",
     ""},
    {"The test can stay on if the faces write no depth. The picture is the same, and solid things "
     "could still hide the cube.",
     "depth-test=on depth-write=off"},
    {"Culling tells near from far. These are the back faces alone.", "faces=back"},
    {"Back faces, then front faces: far to near from any side, even with the depth test on.",
     "faces=back-front depth-test=on"},
    {"Stippling: no blending and no order. Each face keeps 0.4 of its pixels, and the depth test "
     "does the rest.",
     "stipple=on depth-test=on"},
    {"Two passes again, with something behind. Over black, glass only looks darker; now it looks "
     "like glass.",
     "faces=back-front depth-test=on stripes=on distance=7"},
};

const Demo demo = {
    .title = "Depth, culling and stippling on a see-through cube",
    .camera = {.fov = 30, .distance = 8.185f, .yaw = -23.199f, .pitch = 21.501f},
    CONTROLS(controls),
    STEPS(steps),
    .setup = setup,
    .draw = draw,
};
