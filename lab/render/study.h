/* The inspector at work on the renderer's frame, be that a demo's or a capture. */
#pragma once

#include "inspector/capture/demo_capture.h"
#include "inspector/explain/probe.h"
#include "inspector/explain/report.h"
#include "inspector/explain/slice.h"
#include "lab/render/renderer.h"

/* Zero it before its first use. */
typedef struct {
    Report report;
    Survey own_depth; /* where the report is of a plain stand-in, and the depth view is on */
    bool begun, stands_in;
    Frame frame; /* as of its beginning: the scene may move on meanwhile */
    DemoCapture judged, own;
    Pass redone;
    Image pixels;
} Study;

typedef enum { STUDY_WORKING, STUDY_DONE, STUDY_FAILED } Progress;

/* Works until it is done, or system_seconds() passes the deadline. */
Progress study_advance(Study *study, Renderer *r, double deadline, Message *error);

/* Of one that is done: the survey for this view, or NULL if it has none. */
const Survey *study_survey(const Study *study, View view);

void study_free(Study *study);

/* All of it at once, in place of what it held. */
bool study_frame(Study *study, Renderer *r, Message *error);

bool study_pixel(Probe *probe, Renderer *r, int x, int y, Message *error);

bool study_row(Slice *slice, Renderer *r, int x, int y, Message *error);

/* Draws the frame and makes the current view of it, however long that takes. 0 on failure. */
GLuint finished_picture(Renderer *r, Message *error);
