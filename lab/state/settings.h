/* Every control in one list, the demo's first and then those that the lab adds to all demos, with
 * their defaults, the steps laid over those, and the rules between them. */
#pragma once

#include "inspector/explain/calls.h"
#include "inspector/explain/views.h"
#include "inspector/explain/what_if.h"
#include "lab/frame/capture_control.h"
#include "lab/state/values.h"
#include "run.h"

/* Only a capture has a page of its own. */
typedef enum { PAGE_OFF, PAGE_WHITE, PAGE_CHECKER, PAGE_OWN } Page;

/* A Control's flags. */
enum {
    ADDED_BY_LAB = 1 << 0,
    OUTLASTS_STEPS = 1 << 1,   /* it is about the viewer, so a step leaves it alone */
    KEEPS_STEP_WHOLE = 1 << 2, /* changing it does not count as modifying the step */
    RESPELLS_CALLS = 1 << 3,
    IS_STEP = 1 << 4,
    IS_DRAWS = 1 << 5,
    IS_PLAY = 1 << 6,
    IS_TIME = 1 << 7,
    IS_CAMERA = 1 << 8,
    NEEDS_NO_REDRAW = 1 << 9,
};

typedef struct {
    Value values[MAX_CONTROLS];
} Snapshot;

/* Its controls point into it, so it must stay where it was started. */
typedef struct {
    int step;
    Camera camera;
    float time;
    bool play, antialias, measure, panel, present;
    float text_size, divider;
    Message compare; /* the settings of the right-hand side, or "" */
    bool step_was_chosen;
    bool steps_start_paused; /* for someone who asks for reduced motion */
    int draws;
    unsigned page, view, syntax;

    Control controls[MAX_CONTROLS];
    int control_count;
    char *files[MAX_CONTROLS]; /* the user's, for a file control; NULL while it is built in */
    Snapshot defaults;
    Snapshot *steps; /* those with each step laid over them */
} Settings;

// NOLINTBEGIN(bugprone-macro-parentheses): it declares a variable
#define FOR_EACH_CONTROL(control, settings)                                                        \
    for (const Control *control = (settings)->controls;                                            \
         (control) < (settings)->controls + (settings)->control_count; (control)++)
// NOLINTEND(bugprone-macro-parentheses)

/* Builds the list and goes to the default step. Fails if the demo's tables have a mistake. */
bool settings_start(Settings *settings, Message *error);

/* NULL if there is none. */
const Control *control_named(const Settings *settings, const char *name);
const Control *control_with_key(const Settings *settings, int key);

static inline int control_index(const Settings *settings, const Control *control)
{
    return (int)(control - settings->controls);
}

Snapshot settings_save(const Settings *settings);
void settings_restore(Settings *settings, const Snapshot *snapshot);

/* Sets controls from text such as "blend=off yaw=30". */
bool settings_apply(Settings *settings, const char *text, Message *error);

/* As settings_apply, except that a step is gone to first, and the camera and the clock stay. */
bool settings_lay_over(Settings *settings, const char *text, Message *error);

/* The text that brings the present state back, if it is laid over any other. */
Message settings_frozen(const Settings *settings);

/* Whether this is the picture that the demo opens with, and that is not the lesson's first. */
bool settings_show_result(const Settings *settings);

/* The path is copied; NULL goes back to the built-in asset. */
void settings_choose_file(Settings *settings, const Control *control, const char *path);
const char *settings_file(const Settings *settings, const Control *control);

/* Leaves files alone. */
void settings_go_to_step(Settings *settings, int step);
bool settings_differ_from_step(const Settings *settings);

/* Whether the clock runs, and whether the picture shown has 2x2 samples a pixel. */
bool settings_playing(const Settings *settings);
bool settings_antialiased(const Settings *settings);

/* Whether the picture is shown over a page of the lab's. */
bool settings_choose_page(const Settings *settings);

/* Whether this is blendlab-frame, which shows a capture in place of a demo. */
bool settings_take_capture(const Settings *settings);

/* For that one: the change that its controls ask for. */
WhatIf settings_what_if(const Settings *settings);

/* False, with the reason, while another control keeps this one from having any effect. */
bool control_can_act(const Settings *settings, const Control *control, Message *reason);
