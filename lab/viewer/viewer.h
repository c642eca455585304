/* A running demo, whatever its platform. A back end passes on input (input.h), and loops over
 * viewer_update, viewer_show and viewer_work. Nothing is drawn while nothing changes. */
#pragma once

#include "lab/render/compose.h"
#include "lab/viewer/diagnosis.h"
#include "lab/viewer/narrator.h"
#include "lab/viewer/pacer.h"
#include "lab/viewer/stopwatch.h"

typedef struct {
    Renderer *renderer;
    Settings *settings;
    Stopwatch stopwatch;
    Narrator narrator;
    Pacer pacer;
    Diagnosis diagnosis;

    CallList calls;
    Legend legend;
    Message readout;
    Message problem; /* why there is no picture */
    bool help_open;
    bool watches_shaders;
    int pointer_x, pointer_y; /* in the picture's pixels; may be outside it */
    float scale;              /* of text and marks */

    /* For the back end, which clears them: there is something new to show, or to say. */
    bool new_picture, new_words;

    GLuint picture;
    bool picture_stale;
    Snapshot drawn_settings;
    Message drawn_comparison;
    Moment drawn_moment;
    double next_listing, next_shader_poll;
} Viewer;

void viewer_start(Viewer *viewer, Renderer *renderer);

/* Brings the picture up to date, at the renderer's size. */
void viewer_update(Viewer *viewer);

/* Draws the picture, and the probe's mark, into this area of the framebuffer. */
void viewer_show(Viewer *viewer, GLuint framebuffer, Rect area);

void viewer_mark_probe(const Viewer *viewer, GLuint framebuffer, Rect area);

/* Whether the audience's few lines stand in for the panel. The probe and the help need all of it.
 */
bool viewer_presents(const Viewer *viewer);

/* Gives the picture a new size, and keeps the probe on the same point of the scene. */
void viewer_resize(Viewer *viewer, int width, int height);

/* Does a little of the inspector's work. Returns the seconds until there is more to do or draw
 * without new input, or INFINITY. */
double viewer_work(Viewer *viewer);

/* Call just before the user changes a control: the next frame then points out the calls that
 * changed, and says so if no pixel did. */
void viewer_expect_change(Viewer *viewer, bool should_show);

/* Rebuilds the programs whose files in the --shaders folder have changed. */
void viewer_reload_shaders(Viewer *viewer);

void viewer_notify(Viewer *viewer, Message notice);

/* A notice about something that failed; it also goes to standard error and opens the panel. */
void viewer_complain(Viewer *viewer, Message complaint);

/* A PNG of the picture, to be freed; no data, after a complaint, if that fails. */
Bytes viewer_screenshot(Viewer *viewer);
