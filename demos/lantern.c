/* All of it in one scene: solids first, then tinted glass, fire and smoke, far to near. */
#include "demo.h"

#include "lantern/scene.h"

static bool tint = true;
static bool reflection = true;
static bool fire = true;
static bool smoke = true;
static bool soft = true;

static GLuint solid_program, pane_program, puff_program;
static Mesh solids, panes[PANES];
static Target distances;

static void use_program(GLuint program, const Frame *frame)
{
    glUseProgram(program);
    set_matrices(program, frame, GLMS_MAT4_IDENTITY);
    glUniform1f(uniform(program, "flicker"),
                1 + 0.05f * sinf(9 * frame->time) * sinf(2.3f * frame->time));
}

static void draw_solids(const Frame *frame, GLuint framebuffer)
{
    bool as_distances = framebuffer != frame->framebuffer;
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glClearColor(as_distances ? 1 : 0.03f, 0.03f, 0.06f, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    use_program(solid_program, frame);
    glUniform1i(uniform(solid_program, "writes_distance"), as_distances);
    name_draws("solids");
    mesh_draw(&solids);
}

static void draw_pane(const Frame *frame, const Mesh *pane)
{
    use_program(pane_program, frame);
    glUniform3fv(uniform(pane_program, "eye"), 1, eye_position(frame).raw);

    /* One alpha dims red, green and blue alike. Tinted glass multiplies each by its own amount. */
    if (tint)
        glBlendFuncSeparate(GL_ZERO, GL_SRC_COLOR, GL_ZERO, GL_ONE);
    else
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glUniform1i(uniform(pane_program, "reflecting"), false);
    name_draws("pane");
    mesh_draw(pane);

    /* What it reflects has not passed through it, so that is added afterwards. */
    if (reflection) {
        glBlendFunc(GL_ONE, GL_ONE);
        glUniform1i(uniform(pane_program, "reflecting"), true);
        name_draws("reflection");
        mesh_draw(pane);
    }
}

/* Premultiplied, fire is colour with alpha 0, and smoke has both. One function draws either. */
static void draw_puff(const Frame *frame, Puff puff)
{
    Frame facing = *frame;
    facing.view = glms_translate_make(glms_mat4_mulv3(frame->view, puff.centre, 1));
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glUseProgram(puff_program);
    set_matrices(puff_program, &facing, glms_scale_make(glms_vec3_broadcast(puff.size)));
    glUniform4fv(uniform(puff_program, "color"), 1, puff.color.raw);
    glUniform1i(uniform(puff_program, "soft"), soft && puff.color.w > 0);
    name_draws(puff.color.w > 0 ? "smoke" : "flame");
    mesh_draw(shape_mesh(SHAPE_SQUARE));
}

static void draw(const Frame *frame)
{
    /* 1. The solids, and for soft particles also how far away they are. */
    glEnable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    if (soft)
        draw_solids(frame, distances.framebuffer);
    draw_solids(frame, frame->framebuffer);

    /* 2. Panes and particles go into one order, as each may be behind the other. */
    SortItem order[PANES + PUFFS];
    for (int i = 0; i < COUNT(order); i++)
        order[i] = (SortItem){
            view_depth(frame, i < PANES ? pane_centre(i) : puff_at(i - PANES, frame->time).centre),
            i};
    sort_by_comparing(order, COUNT(order));

    /* 3. Lock the depth buffer, blend far to near, and unlock it. */
    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    glBindTexture(GL_TEXTURE_2D, distances.color);
    for (int i = 0; i < COUNT(order); i++) {
        int puff = (int)order[i].index - PANES;
        if (puff < 0)
            draw_pane(frame, &panes[order[i].index]);
        else if (puff < FLAMES ? fire : smoke)
            draw_puff(frame, puff_at(puff, frame->time));
    }
    glBindTexture(GL_TEXTURE_2D, 0);
    glDepthMask(GL_TRUE);
}

static const char *prepare(int width, int height)
{
    return target_resize(&distances, width, height, TARGET_DEPTH) ? NULL
                                                                  : "the picture is too large";
}

static void setup(void)
{
    solid_program = shader_program("lantern/lantern.vert", "lantern/solid.frag");
    pane_program = shader_program("lantern/lantern.vert", "lantern/pane.frag");
    puff_program = shader_program("lantern/lantern.vert", "lantern/puff.frag");
    upload_scene(&solids, panes);
}

static const Control controls[] = {
    {"tint", 'T', "The glass multiplies; off, it has one alpha", TOGGLE(&tint)},
    {"reflection", 'E', "The glass adds light of its own", TOGGLE(&reflection)},
    {"fire", 'G', "Particles that only add", TOGGLE(&fire)},
    {"smoke", 'S', "Particles that add and hide", TOGGLE(&smoke)},
    {"soft", 'O', "Smoke fades where it meets a solid", TOGGLE(&soft), .needs = "smoke=on"},
};

static const Step steps[] = {
    {"Glass with one alpha is coloured fog: it pales what is behind it, and even the lead is "
     "see-through.",
     "tint=off reflection=off fire=off smoke=off"},
    {"Tinted glass multiplies what is behind it, channel by channel. That can only darken.",
     "reflection=off fire=off smoke=off"},
    {"A second pass adds what the glass reflects and scatters.", "fire=off smoke=off"},
    {"Fire is light that hides nothing: premultiplied colour with alpha 0.",
     "smoke=off distance=3 pitch=8"},
    {"Smoke uses the same blend function, with an alpha. Where its squares meet the table, the "
     "depth test cuts them off in lines.",
     "soft=off pitch=30"},
    {"Each particle fades as the solid behind it comes close, and the lines are gone. Space sets "
     "it all moving.",
     ""},
};

const Demo demo = {
    .title = "A stained-glass lantern, with fire and smoke",
    .camera = {.fov = 40, .distance = 4.3f, .yaw = 4, .pitch = 15, .target = {{0, 0.97f, 0}}},
    .clock = CLOCK_PAUSED,
    CONTROLS(controls),
    STEPS(steps),
    .setup = setup,
    .prepare = prepare,
    .draw = draw,
};
