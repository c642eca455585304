/* All that a demo includes. It defines one `const Demo demo`, and a main() runs that: the plain
 * loop in main.c, or the lab with its panel and inspector. */
#pragma once

#include "camera.h"
#include "choices.h"
#include "context.h"
#include "control.h"
#include "extra/draw_names.h"
#include "extra/read_back.h"
#include "load/allocate.h"
#include "mesh.h"
#include "overdraw.h"
#include "part_textures.h"
#include "shader.h"
#include "shapes.h"
#include "sort.h"
#include "target.h"
#include "texture.h"

/* One stage of the lesson's argument. */
typedef struct {
    const char *caption;
    const char *settings; /* laid over the defaults, as in "blend=off yaw=30"; one step has "" */
} Step;

/* Whether anything depends on time, and if so, how the demo starts. */
typedef enum { CLOCK_NONE, CLOCK_PAUSED, CLOCK_PLAYING } Clock;

typedef struct {
    const char *title;
    Camera camera;
    Clock clock;

    const Control *controls;
    int control_count;
    const Step *steps;
    int step_count;

    /* Once, when GL is ready. */
    void (*setup)(void);

    /* Optional: costly work, after the size or a control changed. Returns NULL, or the reason why
     * nothing can be drawn with these settings. */
    const char *(*prepare)(int width, int height);

    /* Sets the state that it relies on, off as well as on, and so gives the same pixels for the
     * same controls and frame. Screenshots and the inspector simply call it again. */
    void (*draw)(const Frame *frame);

    /* The rest is optional, and only the lab reads it. */

    /* A few lines for the panel, asked for straight after draw(). */
    Message (*readout)(void);

    /* For a demo that draws offscreen or discards at random: the settings that draw the same
     * geometry plainly, or NULL while the current ones do. */
    const char *(*plain_settings)(void);

    bool measured;            /* the panel shows frame time and error from the start */
    const char *lab_defaults; /* as in "page=checker" */
    const char *unjudged;     /* why "far to near" is not what the picture should be */
} Demo;

#define CONTROLS(table) .controls = (table), .control_count = COUNT(table)
#define STEPS(table) .steps = (table), .step_count = COUNT(table)

extern const Demo demo;
