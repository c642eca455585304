/* The inspector at work on the renderer's frame, whatever its source. */
#pragma once

#include "inspector/capture/demo_capture.h"
#include "inspector/explain/report.h"
#include "inspector/simulate/simulation.h"
#include "lab/render/renderer.h"

/* Zero it before its first use. While it is working, it must stay where it is. */
typedef struct Study {
    bool only_for_view; /* no report is wanted */
    Report report;
    PixelMap map;
    PixelMap own_depth; /* where the map is of a plain stand-in, and the depth view is on */
    bool begun, stands_in;

    /* A demo's frame, while it is being judged. */
    Frame frame; /* as of the beginning: the scene may move on meanwhile */
    Image pixels;
    DemoCapture judged, own;
    Simulation simulation;
    Inquiry inquiry;
} Study;

/* Works until it is done, or system_seconds() passes the deadline. */
Progress study_advance(Study *study, Renderer *r, double deadline, Message *error);

/* Of one that is done: the map for this view, or NULL if it has none. */
const PixelMap *study_map(const Study *study, View view);

void study_free(Study *study);

/* All of it at once, in place of what it held. */
bool study_frame(Study *study, Renderer *r, Message *error);

bool study_pixel(Probe *probe, Renderer *r, int x, int y, Message *error);

bool study_row(Slice *slice, Renderer *r, int x, int y, Message *error);

/* Draws the frame and makes the current view of it, however long that takes. 0 on failure. */
GLuint finished_picture(Renderer *r, Message *error);

/* For the sources. */

/* Advances the inquiry as far as the study needs it, and says whether it got there in time. */
bool study_inquire(const Study *study, Inquiry *inquiry, double deadline);
bool is_past(void *deadline);

/* The white page that --page asks for, or NULL. */
const Picture *chosen_page(const Settings *settings);
