/* Cut-out sprites, and the three things that go wrong with them next: dark fringes, corners that
 * hide their neighbours, and a page that shows through. */
#include "demo.h"

static bool blend = true;
static bool depth_test = true;
static bool premultiply = false;
static bool cutout = false;
static bool separate = false;
static unsigned near_first = false;
static float alpha = 1;
static float glow = 0;

static GLuint program, wall_program, straight_texture, premultiplied_texture;

static void draw_sprite(const Frame *frame, vec3s center, float size, float glowing)
{
    set_matrices(program, frame, placed(center, 0, (vec3s){{size, size, 1}}));
    glUniform1f(uniform(program, "glow"), glowing);
    mesh_draw(shape_mesh(SHAPE_SQUARE));
}

/* Two magnified sprites that overlap, and three shrunken ones. */
static void draw_group(const Frame *frame, float x)
{
    for (int i = 0; i < 2; i++)
        if (i == (near_first ? 0 : 1))
            draw_sprite(frame, (vec3s){{x + 0.1f, 0, 0.1f}}, 0.48f, glow);
        else
            draw_sprite(frame, (vec3s){{x - 0.1f, 0.38f, 0}}, 0.48f, 0);
    for (int i = 0; i < 3; i++)
        draw_sprite(frame, (vec3s){{x - 0.3f + 0.3f * i, -0.72f, 0}}, 0.1f / (1 << i), 0);
}

static void draw_light_wall(const Frame *frame)
{
    glUseProgram(wall_program);
    set_matrices(wall_program, frame, placed((vec3s){{-10, 0, -0.1f}}, 0, (vec3s){{10, 10, 1}}));
    glUniform3f(uniform(wall_program, "tint"), 0.8f, 0.88f, 0.95f);
    glUniform1f(uniform(wall_program, "alpha"), 1);
    mesh_draw(shape_mesh(SHAPE_SQUARE));
}

static void draw(const Frame *frame)
{
    glClearColor(0.05f, 0.07f, 0.18f, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    if (depth_test)
        glEnable(GL_DEPTH_TEST);
    else
        glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    name_draws("light wall");
    draw_light_wall(frame);

    /* 1. Premultiplied colour has been multiplied by its alpha already, so its factor is ONE. */
    GLenum src = premultiply ? GL_ONE : GL_SRC_ALPHA;
    if (blend)
        glEnable(GL_BLEND);

    /* 2. SRC_ALPHA also multiplies alpha by itself: 0.5 over an opaque pixel leaves
     *    0.5 * 0.5 + 1 * 0.5 = 0.75. With ONE for alpha, opaque stays opaque. */
    if (separate)
        glBlendFuncSeparate(src, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    else
        glBlendFunc(src, GL_ONE_MINUS_SRC_ALPHA);

    /* 3. A fragment with alpha 0 still writes depth, unless sprite.frag discards it. */
    glUseProgram(program);
    glBindTexture(GL_TEXTURE_2D, premultiply ? premultiplied_texture : straight_texture);
    glUniform1i(uniform(program, "premultiplied"), premultiply);
    glUniform1i(uniform(program, "cutout"), cutout);
    glUniform1f(uniform(program, "alpha"), alpha);
    name_draws("sprite");
    draw_group(frame, -0.64f);
    draw_group(frame, 0.64f);
}

static void upload_filtered(GLuint *texture, const Image *image)
{
    texture_upload(texture, image, TEXTURE_MIPMAPS);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
}

static void use_texture(const Image *image)
{
    /* Filtering averages neighbouring texels, the unseen black under alpha 0 among them. */
    upload_filtered(&straight_texture, image);

    /* Multiplied by alpha before they are averaged, unseen texels count for nothing. */
    Image copy = image_copy(image);
    for (Pixel *p = copy.pixels; p < copy.pixels + copy.width * copy.height; p++)
        *p = (Pixel){(p->r * p->a + 127) / 255, (p->g * p->a + 127) / 255,
                     (p->b * p->a + 127) / 255, p->a};
    upload_filtered(&premultiplied_texture, &copy);
    image_free(&copy);
}

static void setup(void)
{
    program = shader_program("textured.vert", "sprite.frag");
    wall_program = shader_program("shape.vert", "color.frag");
}

static const Choice orders[] = {{"far-first", false}, {"near-first", true}, {0}};

static const Control controls[] = {
    {"blend", 'B', "Mix each fragment with the pixel behind it", TOGGLE(&blend)},
    {"depth-test", 'D', "Let what is nearer hide what is farther", TOGGLE(&depth_test)},
    {"premultiply", 'Y', "Multiply colour by alpha when loading", TOGGLE(&premultiply)},
    {"cutout", 'Z', "Discard fragments whose texel alpha is under 0.5", TOGGLE(&cutout)},
    {"order", 'O', "Which large sprite is drawn first", CHOICE(&near_first, orders)},
    {"separate", 'E', "Blend alpha by ONE, ONE_MINUS_SRC_ALPHA", TOGGLE(&separate),
     .needs = "blend=on"},
    {"alpha", 'A', "Fades every sprite", NUMBER(&alpha, 0, 1, 0.1f)},
    {"glow", 'G', "Lowers the near sprite's alpha but not its colour", NUMBER(&glow, 0, 1, 0.25f),
     .needs = "premultiply=on"},
    {"texture", 0, "The sprite", IMAGE_FILE("leaf.png", use_texture)},
};

static const Step steps[] = {
    {"A dark fringe. Filtering mixes each edge texel with the black that lies unseen under alpha "
     "0.",
     ""},
    {"Premultiplied at load, and blended by ONE, ONE_MINUS_SRC_ALPHA: the fringe is gone.",
     "premultiply=on"},
    {"Near sprite first: its clear corners write depth, and cut a square out of the one behind.",
     "premultiply=on order=near-first"},
    {"Discard instead of blending: no depth where there is no leaf, so any order works. The price "
     "is a hard, dark edge.",
     "order=near-first cutout=on blend=off"},
    {"At alpha 0.5 the canvas's alpha falls to 0.75, and the page's checks show through a scene "
     "that should be opaque.",
     "alpha=0.5 page=checker"},
    {"glBlendFuncSeparate keeps the canvas's alpha at 1, and the page out.",
     "alpha=0.5 page=checker separate=on"},
    {"One premultiplied function does both: the far sprite covers, and the near one, with alpha 0, "
     "only adds light.",
     "premultiply=on glow=1"},
};

const Demo demo = {
    .title = "Fringes, cut-outs and premultiplied alpha",
    .camera = {.fov = 0, .distance = 2},
    CONTROLS(controls),
    STEPS(steps),
    .setup = setup,
    .draw = draw,
};
