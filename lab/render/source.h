/* Where the lab's frames come from: a demo that draws them, or a capture of someone else's. */
#pragma once

#include "inspector/explain/calls.h"
#include "inspector/explain/probe.h"
#include "inspector/explain/slice.h"

struct Renderer;
struct Study;

typedef enum { STUDY_WORKING, STUDY_DONE, STUDY_FAILED } Progress;

typedef struct {
    bool is_live; /* it draws at any size and at any time, and so can be antialiased and timed */

    /* Optional: changes the size that is asked for to the source's own. */
    void (*fit)(const struct Renderer *r, int *width, int *height);

    /* Into a target with this many samples a side for each pixel. With a list, it lists the calls.
     */
    bool (*draw)(struct Renderer *r, const Target *target, int samples, CallList *calls,
                 Message *error);

    /* A few lines about the frame just drawn. */
    Message (*readout)(const struct Renderer *r);

    /* The inspector on the whole frame, on one pixel, and on one row. See study.h. */
    Progress (*study)(struct Study *study, struct Renderer *r, double deadline, Message *error);
    bool (*probe)(Probe *probe, struct Renderer *r, int x, int y, Message *error);
    bool (*slice)(Slice *slice, struct Renderer *r, int x, int y, Message *error);
} FrameSource;

extern const FrameSource demo_source, capture_source;
