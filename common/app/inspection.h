/* The inspector in a running window. It works between frames, a little at a time, so its results
 * may be of an earlier moment than the picture. */
#pragma once

#include "app/session.h"

typedef enum { PROBE_CLOSED, PROBE_FOLLOWING, PROBE_PINNED } ProbeMode;

enum { MAGNIFIER_SIDE = 11 };

typedef struct {
    ProbeMode probe_mode;
    int x, y; /* where the probe is wanted */

    Probe probe;
    Pixel magnifier[MAGNIFIER_SIDE]
                   [MAGNIFIER_SIDE]; /* top row first; alpha 0 outside the picture */
    bool has_probe;
    Message probe_error;

    Exact exact;
    bool has_exact;
    Message exact_error;
    double frame_ms; /* 0 until measured */
} Inspection;

extern Inspection inspection;

bool inspection_wants_exact(void);

/* Whether the result describes what the picture shows now. */
bool inspection_probe_is_current(void);
bool inspection_exact_is_current(void);

/* Whether at most the camera and the clock have changed since. */
bool inspection_exact_fits_controls(void);

/* Whether the camera or the clock has moved within the last instant. */
bool inspection_sees_motion(void);

typedef struct {
    bool new_result, new_exact;
    double idle_seconds; /* until there is more to do; INFINITY if never */
} InspectionNews;

InspectionNews inspection_work(Rect picture);
