/* One pixel's history: each fragment that reached it, and what GL did with it. */
#pragma once

#include "inspector/explain/pixel.h"

typedef enum {
    VERDICT_BLENDED,
    VERDICT_REPLACED,
    VERDICT_DEPTH_FAILED,
    VERDICT_DISCARDED,
    VERDICT_CULLED,
} Verdict;

typedef struct {
    int draw;      /* from 1 */
    int primitive; /* from 0 within the draw; -1 if not known */
    const char *name, *origin;
    GLenum mode;
    bool front_facing, clamped;
    uint32_t depth, stored_depth;
    float distance; /* from the eye, in the scene's units; NAN if not known */
    Verdict verdict;
    Pixel source, before, after;
    GlState state;
} ProbedFragment;

/* Zero it before its first use. */
typedef struct {
    int x, y; /* from the top left */
    bool was_cleared;
    Pixel clear, final, exact;
    Standing standing;
    int error;
    const char *unexplained; /* why, if that is its standing */
    bool screen_differs;     /* it shows `on_screen` and not `final` */
    Pixel on_screen;
    ProbedFragment
        *fragments; /* an stb_ds array, in draw order since the colour was last cleared */
    int offscreen_draws;
} Probe;

/* The history comes from one pass and the verdict from the subject's, which need not be the same.
 * The projection, which may be NULL, gives distances. */
void probe_pixel(Probe *probe, const Pass *history, const Subject *subject, const mat4s *projection,
                 int x, int y);
void probe_free(Probe *probe);
