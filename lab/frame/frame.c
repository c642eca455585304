/* blendlab-frame: the lab with someone's captured frame in place of a demo's. The renderer shows
 * the capture and reads these controls; nothing is drawn here. */
#include "demo.h"
#include "inspector/explain/recording.h"

static WhatIf what_if;

static void setup(void)
{
}

static const char *prepare(int width, int height)
{
    (void)width, (void)height;
    return gl_features.api == GL_API_WEB ? "there is no capture yet: drop a saved one here"
                                         : "there is no capture yet: drop one here, or give "
                                           "--capture FILE; tools/inspect makes them";
}

static const Choice on_first[] = {
    {"as-drawn", AS_DRAWN}, {"on", FORCED_ON}, {"off", FORCED_OFF}, {0}};
static const Choice off_first[] = {
    {"as-drawn", AS_DRAWN}, {"off", FORCED_OFF}, {"on", FORCED_ON}, {0}};

/* Each key's first press tries the usual cure. */
static const Control controls[] = {
    {"blend", 'B', "What if the see-through draws were blended, or not",
     CHOICE(&what_if.blend, on_first)},
    {"depth-test", 'D', "What if they were depth-tested, or not",
     CHOICE(&what_if.depth_test, on_first)},
    {"depth-write", 'W', "What if they wrote depth, or not",
     CHOICE(&what_if.depth_write, off_first)},
    {"sort", 'O', "What if they came last, far to near (off: near to far)",
     CHOICE(&what_if.sort, on_first)},
    {"capture", 0, "The saved frame to show", .kind = CONTROL_CAPTURE},
};

static const Step steps[] = {
    {"Your own frame, as it was drawn. A right click explains any pixel. B, D, W and O redo the "
     "frame with one change to its glass: whatever is see-through.",
     ""},
    {"The usual cure: glass last, far to near, tested against depth but writing none. The calls to "
     "add are marked.",
     "blend=on depth-test=on depth-write=off sort=on"},
};

const Demo demo = {
    .title = "A frame of your own program, explained",
    .camera = {.fov = 45, .distance = 3},
    .measured = true,
    CONTROLS(controls),
    STEPS(steps),
    .setup = setup,
    .prepare = prepare,
};
