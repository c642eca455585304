/* When no order of objects is right: seven ways to draw glass that crosses itself. Each method is
 * a file of its own in oit/. */
#include "demo.h"

#include "oit/method.h"

enum { PEEL, UNSORTED, TWO_PASS, TRIANGLES, HASHED, WEIGHTED, BSP };

static const Method *const methods[] = {&peel_method,      &unsorted_method, &two_pass_method,
                                        &triangles_method, &hashed_method,   &weighted_method,
                                        &bsp_method};

static unsigned chosen = PEEL;
static bool blend = true;

static void draw(const Frame *frame)
{
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

    /* 1. Every method starts as the sorted demo does: solids first, with their depth. */
    if (glass.depth_test)
        glEnable(GL_DEPTH_TEST);
    else
        glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    draw_solids(glass.program, frame);

    /* 2. They differ in how the glass gets into order, or gets by without one. */
    if (blend)
        methods[chosen]->draw(frame);
    else
        draw_glass(glass.program, frame, &glass.mesh);
}

static const char *prepare(int width, int height)
{
    const Method *method = methods[chosen];
    return blend && method->prepare ? method->prepare(width, height) : NULL;
}

static Message readout(void)
{
    Message text = message("%s triangles of glass", grouped(glass.geometry->index_count / 3).text);
    if (blend && methods[chosen]->readout)
        message_add(&text, "; %s", methods[chosen]->readout().text);
    return text;
}

/* The inspector measures the methods that cut, scatter or average against the plain triangles. */
static const char *plain_settings(void)
{
    bool plain = !blend || chosen == UNSORTED || chosen == TWO_PASS || chosen == TRIANGLES;
    return plain ? NULL : "method=unsorted";
}

static void setup(void)
{
    glass.program = shader_program("oit/glass.vert", "oit/glass.frag");
    for (int i = 0; i < COUNT(methods); i++)
        if (methods[i]->setup)
            methods[i]->setup();
}

static const Choice method_names[] = {
    {"peel", PEEL},     {"unsorted", UNSORTED}, {"two-pass", TWO_PASS}, {"triangles", TRIANGLES},
    {"hashed", HASHED}, {"weighted", WEIGHTED}, {"bsp", BSP},           {0},
};

static const Control controls[] = {
    {"method", 'O', "How the glass is put in order", CHOICE(&chosen, method_names),
     .needs = "blend=on"},
    {"layers", 'Y', "Stop peeling after this many layers",
     INTEGER_OR_ALL(&glass.layers, 1, MAX_OVERDRAW, 1), .needs = "blend=on method=peel"},
    {"alpha", 'A', "How much each layer covers", NUMBER(&glass.alpha, 0, 1, 0.1f)},
    {"blend", 'B', "Off, the glass is solid", TOGGLE(&blend)},
    {"depth-test", 'D', "Let solids hide what is behind them", TOGGLE(&glass.depth_test)},
    {"lighting", 'L', "Shade by the normal", TOGGLE(&glass.lighting)},
    {"model", 0, "Draw only this model, in its vertex colours", MODEL_FILE(NULL, use_model)},
};

static const Step steps[] = {
    {"Three rings and two panes that all cross. In the order listed, the last one drawn is always "
     "on top.",
     "method=unsorted"},
    {"Back faces, then front faces. That is right for one convex object, and these are neither.",
     "method=two-pass"},
    {"Every triangle sorted in every frame. Better, but where two triangles cross or one is large, "
     "no order is right.",
     "method=triangles"},
    {"Hashed: keep each fragment by chance and let the depth test choose. Right on average, but no "
     "single pixel of glass is.",
     "method=hashed"},
    {"Weighted: average the layers, nearer ones counting for more. Smooth and never sorted, but "
     "only a guess at the order.",
     "method=weighted"},
    {"Depth peeling finds each pixel's layers one at a time, far to near. These are the first two; "
     "Y adds one.",
     "layers=2"},
    {"Peeled until no layer is left, the picture is exact. The price is drawing the glass again "
     "for "
     "every layer.",
     ""},
    {"A BSP tree cuts the crossing triangles once. From then on there is an exact order from any "
     "side, drawn in one pass. Only a few pixels along the cuts round differently.",
     "method=bsp"},
};

const Demo demo = {
    .title = "Order-independent transparency, seven ways",
    .camera = {.fov = 45, .distance = 3, .pitch = 20, .yaw_per_second = 15},
    .clock = CLOCK_PAUSED,
    .measured = true,
    CONTROLS(controls),
    STEPS(steps),
    .setup = setup,
    .prepare = prepare,
    .draw = draw,
    .readout = readout,
    .plain_settings = plain_settings,
};
