/* Cut-out sprites, and the three things that go wrong with them next: dark fringes, corners that
 * hide their neighbours, and a page that shows through. */
#include "demo.h"

#include "sprites/textures.h"

enum { NONE, ALPHA_TWICE, ALPHA_NEVER, TOO_LATE, NO_MIPMAPS };

static bool blend = true;
static bool depth_test = true;
static bool premultiply = false;
static bool cutout = false;
static bool separate = false;
static unsigned near_first = false;
static float alpha = 1;
static float glow = 0;
static float cutoff = 0.5f;
static unsigned mistake = NONE;
static bool fence = false;

static GLuint program, wall_program;
static SpriteTextures leaf, wires;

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
    if (mistake == ALPHA_TWICE || mistake == ALPHA_NEVER)
        src = mistake == ALPHA_TWICE ? GL_SRC_ALPHA : GL_ONE;
    if (mistake == TOO_LATE)
        src = GL_ONE;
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
    const SpriteTextures *textures = fence ? &wires : &leaf;
    glBindTexture(GL_TEXTURE_2D, mistake == NO_MIPMAPS ? textures->incomplete
                                 : premultiply         ? textures->premultiplied
                                                       : textures->straight);
    glUniform1i(uniform(program, "multiplies"), mistake == TOO_LATE);
    glUniform1f(uniform(program, "cutoff"), cutoff);
    glUniform1i(uniform(program, "premultiplied"), premultiply);
    glUniform1i(uniform(program, "cutout"), cutout);
    glUniform1f(uniform(program, "alpha"), alpha);
    name_draws("sprite");
    draw_group(frame, -0.64f);
    draw_group(frame, 0.64f);
}

static void use_texture(const Image *image)
{
    upload_sprite(&leaf, image);
}

static void setup(void)
{
    program = shader_program("textured.vert", "sprite.frag");
    wall_program = shader_program("shape.vert", "color.frag");
    upload_wires(&wires);
}

static const Choice mistakes[] = {
    {"none", NONE},         {"alpha-twice", ALPHA_TWICE}, {"alpha-never", ALPHA_NEVER},
    {"too-late", TOO_LATE}, {"no-mipmaps", NO_MIPMAPS},   {0}};
static const Choice orders[] = {{"far-first", false}, {"near-first", true}, {0}};

static const Control controls[] = {
    {"blend", 'B', "Mix each fragment with the pixel behind it", TOGGLE(&blend)},
    {"depth-test", 'D', "Let what is nearer hide what is farther", TOGGLE(&depth_test)},
    {"premultiply", 'Y', "Multiply colour by alpha when loading", TOGGLE(&premultiply)},
    {"cutout", 'Z', "Discard fragments whose texel alpha is under the cutoff", TOGGLE(&cutout)},
    {"cutoff", 'C', "The least alpha that is kept", NUMBER(&cutoff, 0, 1, 0.1f),
     .needs = "cutout=on"},
    {"order", 'O', "Which large sprite is drawn first", CHOICE(&near_first, orders)},
    {"separate", 'E', "Blend alpha by ONE, ONE_MINUS_SRC_ALPHA", TOGGLE(&separate),
     .needs = "blend=on"},
    {"alpha", 'A', "Fades every sprite", NUMBER(&alpha, 0, 1, 0.1f)},
    {"glow", 'G', "Lowers the near sprite's alpha but not its colour", NUMBER(&glow, 0, 1, 0.25f),
     .needs = "premultiply=on"},
    {"mistake", 'T', "One more thing to get wrong", CHOICE(&mistake, mistakes)},
    {"fence", 'W', "Draw thin wires in place of the sprite", TOGGLE(&fence)},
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
    {"Too dark: the colours were multiplied by alpha at load, and SRC_ALPHA does it again.",
     "premultiply=on alpha=0.5 mistake=alpha-twice"},
    {"Too bright: ONE expects premultiplied colours, and these are straight.",
     "alpha=0.5 mistake=alpha-never"},
    {"rgb * a in the shader comes too late. The filter has mixed the black in already.",
     "mistake=too-late"},
    {"A cut-out thins with distance: small mipmaps average wire and gap to under 0.5.",
     "fence=on cutout=on blend=off"},
    {"A lower cutoff keeps the small fences, at the price of thicker wires.",
     "fence=on cutout=on blend=off cutoff=0.2"},
    {"Black squares. The filter asks for mipmaps, and glGenerateMipmap was never called.",
     "mistake=no-mipmaps"},
};

const Demo demo = {
    .title = "Fringes, cut-outs and premultiplied alpha",
    .camera = {.fov = 0, .distance = 2, .least_aspect = 1.25f},
    CONTROLS(controls),
    STEPS(steps),
    .setup = setup,
    .draw = draw,
};
