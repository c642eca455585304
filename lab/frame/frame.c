/* blendlab-frame: the lab with someone's captured frame in place of a demo's.
 * lab/render/capture_source.c shows the capture and reads these controls; nothing is drawn here. */
#include "demo.h"
#include "inspector/explain/what_if.h"
#include "lab/frame/capture_control.h"

static WhatIf what_if;
static int pass = ALL;

static void setup(void)
{
}

static const Choice on_first[] = {
    {"as-drawn", AS_DRAWN}, {"on", FORCED_ON}, {"off", FORCED_OFF}, {0}};
static const Choice off_first[] = {
    {"as-drawn", AS_DRAWN}, {"off", FORCED_OFF}, {"on", FORCED_ON}, {0}};

/* Each key's first press tries the usual cure. */
static const Control controls[] = {
    {"fix", 'T', "Show the frame with the report's fixes applied", TOGGLE(&what_if.fix)},
    {"blend", 'B', "What if the see-through draws were blended, or not",
     CHOICE(&what_if.blend, on_first)},
    {"depth-test", 'D', "What if they were depth-tested, or not",
     CHOICE(&what_if.depth_test, on_first)},
    {"depth-write", 'W', "What if they wrote depth, or not",
     CHOICE(&what_if.depth_write, off_first)},
    {"sort", 'O', "What if they came last, far to near (off: near to far)",
     CHOICE(&what_if.sort, on_first)},
    {"pass", 0, "Show one pass, counted from 1, in place of the screen",
     INTEGER_OR_ALL(&pass, 1, 8 * MAX_CAPTURE_DRAWS, 1)},
    {"capture", 0, "The saved frame to show", .kind = CONTROL_CAPTURE},
};

/* The captions go under an annotated screenshot. */
static const Step steps[] = {
    {"This frame was captured from your own program.", ""},
    {"This is your frame with the report's fixes applied.", "fix=on"},
};

const Demo demo = {
    .title = "A frame of your own program, explained",
    .camera = {.fov = 45, .distance = 3},
    .measured = true,
    .lab_defaults = "page=own",
    CONTROLS(controls),
    STEPS(steps),
    .setup = setup,
};
