/* One pixel's history: each fragment that reached it, and what GL did with it. */
#pragma once

#include "inspector/capture/replay.h"

enum { MAX_PROBE_FRAGMENTS = 4096 };

typedef enum {
    VERDICT_BLENDED,
    VERDICT_REPLACED,
    VERDICT_DEPTH_FAILED,
    VERDICT_DISCARDED,
    VERDICT_CULLED,
} Verdict;

typedef struct {
    int draw;      /* from 1 */
    int primitive; /* from 0 within the draw */
    GLenum mode;
    bool front_facing;
    uint32_t depth, stored_depth;
    unsigned steepness;
    float distance; /* from the eye, in the scene's units */
    Verdict verdict;
    Pixel source, before, after;
    GlState state;
} ProbedFragment;

/* Zero it before its first use. */
typedef struct {
    int x, y; /* from the top left */
    Pixel clear, final, exact;
    bool tied;
    ProbedFragment *fragments; /* an stb_ds array, in draw order since the last clear */
    int offscreen_draws;
} Probe;

/* `plain` is as for exact_begin. */
bool probe_pixel(Probe *probe, const Drawing *drawing, const Drawing *plain, int x, int y,
                 Message *error);

void probe_free(Probe *probe);
