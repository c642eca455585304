/* Every control in one list, the demo's first and then those that all demos share, with their
 * defaults, the steps laid over those, and the rules between them. */
#pragma once

#include "app/values.h"
#include "demo.h"
#include "inspect/calls.h"
#include "inspect/views.h"

/* Both come from the build. */
extern const char demo_name[], blendlab_version[];

typedef enum { PAGE_OFF, PAGE_WHITE, PAGE_CHECKER } Page;

/* The variables of the shared controls. */
typedef struct {
    int step;
    float yaw, pitch, distance, time;
    bool play, antialias, measure, panel;
    int draws;
    unsigned page, view, syntax;
} Settings;

enum { MAX_CONTROLS = 64 };

typedef struct {
    Value values[MAX_CONTROLS];
} Snapshot;

extern Settings settings;
extern Control controls[MAX_CONTROLS];
extern int control_count;

/* Builds the list and goes to the default step. Fails if the demo's tables have a mistake. */
bool settings_start(Message *error);

/* NULL if there is none. */
const Control *control_named(const char *name);
const Control *control_with_key(int key);

Snapshot settings_save(void);
void settings_restore(const Snapshot *snapshot);

/* The defaults, and those with a step laid over them. */
const Snapshot *settings_defaults(void);
Snapshot settings_of_step(int step);

/* Sets controls from text such as "blend=off yaw=30". */
bool settings_apply(const char *text, Message *error);

/* Leaves files alone, and the choices that are about the viewer and not the lesson. */
void settings_go_to_step(int step);
bool settings_differ_from_step(void);

/* Whether the clock runs, and whether the picture shown has 2x2 samples a pixel. */
bool settings_playing(void);
bool settings_antialiased(void);

/* False, with the reason, for blend factors that WebGL refuses. */
bool settings_allowed(Message *reason);

/* False, with the reason, while another control keeps this one from having any effect. */
bool control_can_act(const Control *control, Message *reason);

/* For an AUTO_TOGGLE. */
bool control_in_force(const Control *control);
