/* The inspector in a running window. It works between frames, a little at a time, so its results
 * may be of an earlier moment than the picture. */
#pragma once

#include "lab/render/study.h"

typedef enum { PROBE_CLOSED, PROBE_FOLLOWING, PROBE_PINNED } ProbeMode;

enum { MAGNIFIER_SIDE = 11 };

typedef struct {
    Renderer *renderer;
    ProbeMode probe_mode;
    int x, y; /* where the probe is wanted */

    Probe probe;
    Pixel magnifier[MAGNIFIER_SIDE * MAGNIFIER_SIDE]; /* top row first; alpha 0 off the picture */
    Slice slice;
    bool has_probe, has_slice;
    Message probed_side; /* as compose_side_at gave it */
    Message probe_error;

    Study study;
    bool has_study;
    Message study_error;
    double frame_ms; /* 0 until measured */

    Moment seen, probe_moment, study_moment, job_moment, timed_moment;
    double at_rest_from, next_probe_time, next_timing;
    Study job;
} Pacer;

/* Whether the result describes what the picture shows now. */
bool pacer_probe_is_current(const Pacer *pacer);
bool pacer_study_is_current(const Pacer *pacer);

/* Whether at most the camera and the clock have changed since. */
bool pacer_study_fits_controls(const Pacer *pacer);

/* Whether the camera or the clock has moved within the last instant. */
bool pacer_sees_motion(const Pacer *pacer);

typedef struct {
    bool new_result, new_study;
    double idle_seconds; /* until there is more to do; INFINITY if never */
} PacerNews;

PacerNews pacer_work(Pacer *pacer);

/* Probes without waiting for its turn. */
bool pacer_probe_now(Pacer *pacer);
