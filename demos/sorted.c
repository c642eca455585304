/* Glass among solid objects: draw the solids, lock the depth buffer, then blend far to near. */
#include "demo.h"

#include "sorted/scenes.h"

static SceneName scene_name = SCENE_PANES;
static bool blend = true;
static bool depth_test = true;
static bool opaque_first = true;
static bool depth_write = false;
static bool sort = true;
static bool unlock = true;
static bool crossed = false;
static float alpha = 0.4f;

static GLuint program;

static void draw_object(const Frame *frame, const Object *object)
{
    set_matrices(program, frame, placed(object->origin, object->yaw, object->scale));
    glUniform3fv(uniform(program, "tint"), 1, object->tint.raw);
    name_draws(object->name);
    mesh_draw(object->mesh);
}

static void draw_solids(const Frame *frame, const Objects *scene)
{
    glDisable(GL_BLEND);
    glUniform1f(uniform(program, "alpha"), 1);
    for (int i = 0; i < scene->solid_count; i++)
        draw_object(frame, &scene->solids[i]);
}

static void draw_glass(const Frame *frame, const Objects *scene)
{
    SortItem order[MAX_OBJECTS] = {0};
    for (int i = 0; i < scene->glass_count; i++)
        order[i] = (SortItem){view_depth(frame, scene->glass[i].origin), i};
    if (sort)
        sort_by_comparing(order, scene->glass_count);

    if (blend)
        glEnable(GL_BLEND);
    else
        glDisable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glUniform1f(uniform(program, "alpha"), alpha);
    for (int i = 0; i < scene->glass_count; i++)
        draw_object(frame, &scene->glass[order[i].index]);
}

static void draw_view(const Frame *frame, const Objects *scene)
{
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

    /* 1. The depth test stays on, so that solids hide what is behind them. */
    if (depth_test)
        glEnable(GL_DEPTH_TEST);
    else
        glDisable(GL_DEPTH_TEST);

    /* 2. Solids first, in any order: glass needs something to be blended with. */
    if (opaque_first)
        draw_solids(frame, scene);

    /* 3. Lock the depth buffer. Glass is tested against it, but must hide nothing itself. */
    glDepthMask(depth_write);

    /* 4. result = source * alpha + destination * (1 - alpha), so the nearest must come last. */
    draw_glass(frame, scene);

    /* 5. Unlock: glClear obeys the mask too. */
    if (unlock)
        glDepthMask(GL_TRUE);

    if (!opaque_first)
        draw_solids(frame, scene);
}

static void draw(const Frame *frame)
{
    Objects scene = scene_objects(scene_name, crossed);
    glUseProgram(program);
    glUniform1i(uniform(program, "lit"), scene_name == SCENE_PANES);

    /* A forgotten unlock spoils the frame after, so start unlocked and draw an earlier one. */
    glDepthMask(GL_TRUE);
    if (!unlock) {
        Frame earlier = *frame;
        earlier.view = glms_rotate_y(frame->view, glm_rad(-20));
        draw_view(&earlier, &scene);
    }
    draw_view(frame, &scene);
}

static void setup(void)
{
    program = shader_program("shape.vert", "color.frag");
}

static const Choice scene_names[] = {{"panes", SCENE_PANES}, {"tutorial", SCENE_TUTORIAL}, {0}};

static const Control controls[] = {
    {"blend", 'B', "Blend the glass", TOGGLE(&blend)},
    {"depth-test", 'D', "Let what is nearer hide what is farther", TOGGLE(&depth_test)},
    {"opaque-first", 'Q', "Draw the solids before the glass", TOGGLE(&opaque_first)},
    {"depth-write", 'W', "Let glass write depth", TOGGLE(&depth_write), .needs = "depth-test=on"},
    {"sort", 'O', "Draw the farthest glass first", TOGGLE(&sort)},
    {"unlock", 'Y', "Turn depth writes back on after the glass", TOGGLE(&unlock),
     .needs = "depth-test=on depth-write=off"},
    {"alpha", 'A', "How much the glass covers", NUMBER(&alpha, 0, 1, 0.1f)},
    {"scene", 0, "Panes among solids, or the tutorial's triangles",
     CHOICE(&scene_name, scene_names)},
    {"crossed", 0, "Turn one pane so that it cuts through another", TOGGLE(&crossed),
     .needs = "scene=panes"},
};

static const Step steps[] = {
    {"The tutorial: one solid triangle, then two of glass with the depth buffer locked.",
     "scene=tutorial"},
    {"With the depth test off, glass is painted over the post that stands in front of it.",
     "depth-test=off"},
    {"Glass writes depth, nearest first: the panes behind it vanish, and the ball loses strips of "
     "its own far side.",
     "depth-write=on sort=off"},
    {"Depth locked, but not sorted: every pane shows, with the farthest on top.", "sort=off"},
    {"The recipe: solids first, lock the depth buffer, glass far to near, unlock. Drag to turn it; "
     "B, D, W and O each break it.",
     ""},
    {"Solids last: the glass left no depth, so the bar behind it is painted over it.",
     "opaque-first=off"},
    {"No unlock: glClear cannot clear depth, and the last frame's solids cut holes in this one.",
     "unlock=off"},
    {"The yellow pane cuts through the blue one, so each is in front on one side. No order can "
     "draw that. Shift+V shows the error, and again the exact picture.",
     "crossed=on alpha=0.7"},
};

const Demo demo = {
    .title = "The depth mask and sorting, for glass among solids",
    .camera = {.fov = 10, .distance = 10, .yaw = 30},
    CONTROLS(controls),
    STEPS(steps),
    .setup = setup,
    .draw = draw,
};
