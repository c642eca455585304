/* A cone, a sphere, and every switch that the depth test and blending have. */
#include "demo.h"

#include "workbench/objects.h"

static bool depth_test = true;
static bool depth_write = true;
static GLenum depth_func = GL_LESS;
static float clear_depth = 1;

static bool blend = true;
static GLenum src = GL_SRC_ALPHA, dst = GL_ONE_MINUS_SRC_ALPHA, equation = GL_FUNC_ADD;
static GLenum alpha_src = SAME, alpha_dst = SAME, alpha_equation = SAME;
static vec4s blend_color = {{0, 1, 0, 1}};

static unsigned cone_first = true;
static Faces faces = FACES_FRONT;
static bool lighting = true;
static bool show_floor = true;
static vec4s background = {{0.3f, 0.3f, 0.3f, 1}};

static Object cone = {SHAPE_CONE, {{0, 0, -3.5f}}, 3, {{0, 1, 1}}, 0.6f};
static Object sphere = {SHAPE_SPHERE, {{0, 2.5f, 1.75f}}, 2.5f, {{0.7f, 0, 0.7f}}, 0.6f};

static GLenum or_same(GLenum for_alpha, GLenum for_rgb)
{
    return for_alpha == SAME ? for_rgb : for_alpha;
}

static void draw_object(const Frame *frame, const Object *object)
{
    const Mesh *mesh = use_object(frame, object, lighting);
    name_draws(object == &cone ? "cone" : "sphere");
    if (faces == FACES_BOTH)
        mesh_draw(mesh);
    if (faces & FACES_BACK) {
        glCullFace(GL_FRONT);
        mesh_draw(mesh);
    }
    if (faces & FACES_FRONT) {
        glCullFace(GL_BACK);
        mesh_draw(mesh);
    }
}

static void draw(const Frame *frame)
{
    glClearColor(background.x, background.y, background.z, background.w);
    glClearDepthf(clear_depth);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

    /* 1. The depth test comes first. A fragment that fails it never reaches blending. */
    if (depth_test)
        glEnable(GL_DEPTH_TEST);
    else
        glDisable(GL_DEPTH_TEST);
    glDepthFunc(depth_func);
    glDisable(GL_BLEND);
    name_draws("floor");
    if (show_floor)
        draw_floor(frame);
    glDepthMask(depth_write);

    /* 2. The function gives the two factors. Alpha may have a pair of its own. */
    if (blend)
        glEnable(GL_BLEND);
    else
        glDisable(GL_BLEND);
    if (alpha_src == SAME && alpha_dst == SAME)
        glBlendFunc(src, dst);
    else
        glBlendFuncSeparate(src, dst, or_same(alpha_src, src), or_same(alpha_dst, dst));

    /* 3. The equation joins the two products, and the result is clamped to 0..1. */
    if (alpha_equation == SAME)
        glBlendEquation(equation);
    else
        glBlendEquationSeparate(equation, alpha_equation);

    /* 4. Only the CONSTANT_ factors read this colour. */
    glBlendColor(blend_color.x, blend_color.y, blend_color.z, blend_color.w);

    /* 5. What is drawn first is the destination of what is drawn second. */
    if (faces != FACES_BOTH)
        glEnable(GL_CULL_FACE);
    else
        glDisable(GL_CULL_FACE);
    draw_object(frame, cone_first ? &cone : &sphere);
    draw_object(frame, cone_first ? &sphere : &cone);

    glDepthMask(GL_TRUE);
}

static const char *ask(GLenum name, const Choice *values)
{
    GLint value;
    glGetIntegerv(name, &value);
    return choice_name(values, (GLenum)value);
}

/* GL remembers its state, and glGet (getParameter in WebGL) reads it back. */
static Message read_back(void)
{
    GLfloat color[4];
    glGetFloatv(GL_BLEND_COLOR, color);
    return message(
        "Read back with glGet:\nBLEND %d, DEPTH_TEST %d, DEPTH_FUNC %s\n"
        "RGB: %s, %s, %s\nALPHA: %s, %s, %s\nBLEND_COLOR %.2g, %.2g, %.2g, %.2g",
        glIsEnabled(GL_BLEND), glIsEnabled(GL_DEPTH_TEST), ask(GL_DEPTH_FUNC, depth_functions),
        ask(GL_BLEND_SRC_RGB, blend_factors), ask(GL_BLEND_DST_RGB, blend_factors),
        ask(GL_BLEND_EQUATION_RGB, blend_equations), ask(GL_BLEND_SRC_ALPHA, blend_factors),
        ask(GL_BLEND_DST_ALPHA, blend_factors), ask(GL_BLEND_EQUATION_ALPHA, blend_equations),
        color[0], color[1], color[2], color[3]);
}

static const Choice orders[] = {{"cone-first", true}, {"sphere-first", false}, {0}};

#define WHILE_BLENDING .needs = "blend=on"
#define WHILE_TESTING .needs = "depth-test=on"

static const Control controls[] = {
    {"blend", 'B', "Mix each fragment with the pixel behind it", TOGGLE(&blend)},
    {"src", 'S', "The new fragment's factor", CHOICE(&src, blend_factors), WHILE_BLENDING},
    {"dst", 'T', "The old pixel's factor", CHOICE(&dst, blend_factors), WHILE_BLENDING},
    {"equation", 'E', "How the products are joined", CHOICE(&equation, blend_equations),
     WHILE_BLENDING},
    {"order", 'O', "Which object is drawn first", CHOICE(&cone_first, orders)},
    {"faces", 'C', "Which faces are drawn, and in what order", CHOICE(&faces, face_choices)},
    {"depth-test", 'D', "Compare each fragment's depth first", TOGGLE(&depth_test)},
    {"depth-write", 'W', "Let the objects write depth", TOGGLE(&depth_write), WHILE_TESTING},
    {"depth-func", 'Z', "The comparison", CHOICE(&depth_func, depth_functions), WHILE_TESTING},
    {"clear-depth", 0, "What depth is cleared to", NUMBER(&clear_depth, 0, 1, 1), WHILE_TESTING},
    {"alpha-src", 0, "As src, for alpha", CHOICE(&alpha_src, blend_factors_or_same),
     WHILE_BLENDING},
    {"alpha-dst", 0, "As dst, for alpha", CHOICE(&alpha_dst, blend_factors_or_same),
     WHILE_BLENDING},
    {"alpha-equation", 0, "As equation, for alpha",
     CHOICE(&alpha_equation, blend_equations_or_same), WHILE_BLENDING},
    {"blend-color", 0, "What the CONSTANT factors read", COLOR(&blend_color), WHILE_BLENDING},
    {"sphere-alpha", 'A', "The sphere's alpha", NUMBER(&sphere.alpha, 0, 1, 0.1f)},
    {"sphere-color", 0, "The sphere's colour", COLOR(&sphere.color)},
    {"cone-alpha", 0, "The cone's alpha", NUMBER(&cone.alpha, 0, 1, 0.1f)},
    {"cone-color", 0, "The cone's colour", COLOR(&cone.color)},
    {"background", 0, "The clear colour", COLOR(&background)},
    {"lighting", 'L', "Light the objects; off, their colours are flat", TOGGLE(&lighting)},
    {"floor", 'G', "The grid of lines", TOGGLE(&show_floor)},
};

static const Step steps[] = {
    {"No blending. With the depth test on, the nearer sphere wins in either order (O).",
     "blend=off"},
    {"With no depth test the last draw wins: the cone covers the sphere in front of it.",
     "blend=off depth-test=off order=sphere-first"},
    {"GREATER, with depth cleared to 0, keeps the farthest fragment instead.",
     "blend=off depth-func=GREATER clear-depth=0"},
    {"Blending, far to near: the cone is already there when the sphere is mixed in.", ""},
    {"Near first: the sphere's depth rejects the cone behind it, so the cone does not show "
     "through.",
     "order=sphere-first"},
    {"With no depth test both blend, but the cone, drawn last, looks as if it were in front.",
     "order=sphere-first depth-test=off"},
    {"REVERSE_SUBTRACT takes the source away from what is there, leaving its opposite colour.",
     "equation=FUNC_REVERSE_SUBTRACT dst=ONE background=0.9,0.9,0.9 sphere-color=1,1,0"},
    {"The blend colour is green, so each object gives only its green, and red and blue stay as "
     "they were. The sphere has no green to give.",
     "src=CONSTANT_COLOR dst=ONE_MINUS_CONSTANT_COLOR"},
    {"Separate factors for alpha: ONE, ZERO stores the last object's 0.6, as this view shows.",
     "alpha-src=ONE alpha-dst=ZERO view=alpha"},
    {"Back faces, then front faces: each object now shows its own far side too.",
     "faces=back-front"},
};

const Demo demo = {
    .title = "Every blend factor, equation and depth function",
    .camera = {.fov = 30,
               .distance = 28,
               .yaw = -25,
               .pitch = 25,
               .target = {{0, 2.5f, 0}},
               .far_plane = 200},
    CONTROLS(controls),
    STEPS(steps),
    .setup = setup_objects,
    .draw = draw,
    .readout = read_back,
};
