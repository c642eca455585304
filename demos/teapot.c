/* A model from a file: first yellow, then textured, then see-through. */
#include "demo.h"

static unsigned textured = true;
static GLenum filter = GL_LINEAR_MIPMAP_LINEAR;
static bool flip_y = false;
static bool lighting = false;
static bool blend = true;
static float alpha = 0.5f;
static Faces faces = FACES_BACK_THEN_FRONT;
static bool depth_test = true;
static Switch depth_write = SWITCH_AUTO;
static bool canvas_alpha = true;
static bool stripes = false;
static bool solids = true;

static GLuint program, solid_program, texture;
static Mesh teapot, solid_things;
static const ModelParts *parts;
static PartTextures own_textures;

/* The teapot is one part. Another model may have several, each with its own texture. */
static void draw_model(void)
{
    for (int i = 0; i < parts->count; i++) {
        const ModelPart *part = &parts->list[i];

        /* Mipmaps only help where the image is shrunk. Wrapping is for UVs beyond 0..1. */
        glBindTexture(GL_TEXTURE_2D, part_texture(&own_textures, part, texture));
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER,
                        filter == GL_NEAREST ? GL_NEAREST : GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, part->wrap_s);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, part->wrap_t);

        glUniform1i(uniform(program, "opaque"), part->alpha_mode != ALPHA_MODE_BLEND);
        glUniform1f(uniform(program, "cutoff"), part->cutoff);
        mesh_draw_part(&teapot, part);
    }
}

static void draw(const Frame *frame)
{
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    if (depth_test)
        glEnable(GL_DEPTH_TEST);
    else
        glDisable(GL_DEPTH_TEST);

    glDisable(GL_BLEND);
    glDisable(GL_CULL_FACE);
    glUseProgram(solid_program);
    glUniform3f(uniform(solid_program, "tint"), 1, 1, 1);
    glUniform1f(uniform(solid_program, "alpha"), 1);
    glUniform1i(uniform(solid_program, "lit"), false);
    if (stripes)
        draw_stripes(solid_program);
    if (solids) {
        set_matrices(solid_program, frame, GLMS_MAT4_IDENTITY);
        glUniform1i(uniform(solid_program, "lit"), true);
        name_draws("solids");
        mesh_draw(&solid_things);
    }

    /* 1. The sampler reads texture unit 0. */
    glUseProgram(program);
    set_matrices(program, frame, GLMS_MAT4_IDENTITY);
    glActiveTexture(GL_TEXTURE0);
    glUniform1i(uniform(program, "image"), 0);
    glUniform1i(uniform(program, "textured"), textured);
    glUniform1i(uniform(program, "flip_y"), flip_y);
    glUniform1i(uniform(program, "lit"), lighting);

    /* 2. Alpha alone changes nothing: the blend function has to read it. */
    glUniform1f(uniform(program, "alpha"), alpha);
    if (blend)
        glEnable(GL_BLEND);
    else
        glDisable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(in_force(depth_write, !blend));

    /* 3. That also lowers the canvas's own alpha, and the page shows through. A canvas made with
     *    {alpha: false} behaves as if its alpha could not be written. */
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, canvas_alpha);

    /* 4. The inside first, then the outside: far to near, as long as the shape is convex. */
    name_draws("teapot");
    if (faces == FACES_BOTH) {
        glDisable(GL_CULL_FACE);
        draw_model();
    } else {
        glEnable(GL_CULL_FACE);
    }
    if (faces & FACES_BACK) {
        glCullFace(GL_FRONT);
        draw_model();
    }
    if (faces & FACES_FRONT) {
        glCullFace(GL_BACK);
        draw_model();
    }

    /* 5. The next frame's glClear obeys both masks. */
    glDepthMask(GL_TRUE);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

static void use_model(const Geometry *model)
{
    mesh_upload(&teapot, model);
}

static void use_parts(const ModelParts *of_model)
{
    parts = of_model;
    part_textures_upload(&own_textures, parts);
}

static void use_texture(const Image *image)
{
    /* Mipmaps are copies at half the size, a quarter, and so on. */
    texture_upload(&texture, image, TEXTURE_POWER_OF_TWO);
    glGenerateMipmap(GL_TEXTURE_2D);
}

static void setup(void)
{
    program = shader_program("teapot.vert", "teapot.frag");
    solid_program = shader_program("shape.vert", "color.frag");

    /* One inside the teapot, one behind it and one in front. */
    const vec3s size = {{0.14f, 0.14f, 0.14f}};
    Geometry things = {0};
    shape_add(&things, SHAPE_CUBE, placed((vec3s){{-0.3f, -0.1f, 0}}, 35, size),
              (vec4s){{0.1f, 1, 0.4f, 1}});
    shape_add(&things, SHAPE_CONE,
              placed((vec3s){{0.55f, -0.25f, -0.8f}}, 0, glms_vec3_scale(size, 1.4f)),
              (vec4s){{1, 0.3f, 0.2f, 1}});
    shape_add(&things, SHAPE_CUBE,
              placed((vec3s){{0.02f, 0.05f, 0.85f}}, 25, glms_vec3_scale(size, 0.6f)),
              (vec4s){{1, 0.8f, 0.1f, 1}});
    mesh_upload(&solid_things, &things);
    geometry_free(&things);
}

static const Choice surfaces[] = {{"texture", true}, {"yellow", false}, {0}};
static const Choice filters[] = {
    {"mipmap", GL_LINEAR_MIPMAP_LINEAR}, {"linear", GL_LINEAR}, {"nearest", GL_NEAREST}, {0}};

static const Control controls[] = {
    {"blend", 'B', "Mix the teapot with what is behind it", TOGGLE(&blend)},
    {"depth-test", 'D', "Let what is nearer hide what is farther", TOGGLE(&depth_test)},
    {"depth-write", 'W', "Let the teapot write depth; auto is off while blending",
     AUTO_TOGGLE(&depth_write, &blend), .needs = "depth-test=on"},
    {"faces", 'C', "Which faces are drawn, and in what order", CHOICE(&faces, face_choices)},
    {"alpha", 'A', "How much each layer covers", NUMBER(&alpha, 0, 1, 0.1f)},
    {"lighting", 'L', "Light each vertex", TOGGLE(&lighting)},
    {"surface", 'Y', "The image, or plain yellow", CHOICE(&textured, surfaces)},
    {"filter", 'G', "How texels are picked", CHOICE(&filter, filters), .needs = "surface=texture"},
    {"flip-y", 'Z', "v = 0 is the image's bottom, as with UNPACK_FLIP_Y_WEBGL", TOGGLE(&flip_y),
     .needs = "surface=texture"},
    {"canvas-alpha", 0, "Off acts like a canvas made with alpha: false", TOGGLE(&canvas_alpha)},
    {"solids", 0, "Solid things inside, behind and in front", TOGGLE(&solids)},
    {"stripes", 0, "Something to see through the teapot", TOGGLE(&stripes)},
    {"model", 0, "JSON, OBJ, glTF, STL or PLY", MODEL_FILE("teapot.json", use_model),
     .use_parts = use_parts},
    {"texture", 0, "The image on the model", IMAGE_FILE("glaze.png", use_texture)},
};

#define SOLID "solids=off faces=both blend=off alpha=1 "
#define SEE_THROUGH "solids=off faces=both depth-test=off "

static const Step steps[] = {
    {"The model, read from JSON, in flat yellow. With no lighting it is only a silhouette.",
     SOLID "surface=yellow"},
    {"Each vertex has a UV, a point of the image, and GL interpolates between them.", SOLID},
    {"NEAREST takes one texel a pixel. Fine lines break up, and crawl as the teapot turns; G "
     "brings the mipmaps back.",
     SOLID "filter=nearest"},
    {"See-through as the tutorial does it: alpha 0.5, blending on, depth test off. In the file's "
     "order, parts of the far side land on top.",
     SEE_THROUGH},
    {"Now a white page lies behind the canvas. Blending lowered the canvas's alpha, so the page "
     "shows through the teapot and washes it out.",
     SEE_THROUGH "page=white"},
    {"The tutorial's cure is a canvas with alpha: false. The white page is still behind it, but "
     "the picture is that of step 4 again.",
     SEE_THROUGH "page=white canvas-alpha=off"},
    {"Two culled passes put the inside behind the outside. The depth test stays on for the solids, "
     "and the teapot writes no depth.",
     ""},
    {"A teapot is not convex. The spout is behind the body here, yet drawn over it; the handle and "
     "lid overlap it too. Shift+V marks the wrong pixels.",
     "solids=off stripes=on surface=yellow yaw=70 pitch=10 distance=2.3 alpha=0.8 lighting=on "
     "play=off"},
    {"Upside down. An image file begins with its top row, and GL calls that row v = 0; many models "
     "put v = 0 at the bottom. Z flips it.",
     SOLID "flip-y=on play=off"},
    {"With no glaze to distract and something behind, each wall can be seen to dim the stripes.",
     "solids=off stripes=on surface=yellow lighting=on distance=2.4 play=off"},
};

const Demo demo = {
    .title = "A textured, transparent teapot",
    .camera = {.fov = 45, .distance = 3, .pitch = 20, .yaw_per_second = 15},
    .clock = CLOCK_PLAYING,
    CONTROLS(controls),
    STEPS(steps),
    .setup = setup,
    .draw = draw,
};
