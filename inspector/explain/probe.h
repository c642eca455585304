/* One pixel's history: each fragment that reached it, and what GL did with it. */
#pragma once

#include "inspector/simulate/judge.h"

typedef struct {
    int draw;      /* from 1 */
    int primitive; /* from 0 within the draw; -1 if not known */
    char name[96], origin[160];
    GLenum mode;
    bool front_facing, clamped, srgb;
    double depth, stored_depth;
    float distance; /* from the eye, in the scene's units; NAN if not known */
    Fate fate;
    vec4s source, before, after;
    Blend blend;
    Depth depth_state;
    StencilFace stencil;
    int stored_stencil;
} ProbedFragment;

/* Zero it before its first use. */
typedef struct {
    int x, y; /* from the top left */
    int pass; /* from 1, if the frame has several; else 0 */
    bool was_cleared;
    vec4s clear, final, exact;
    PixelStatus status;
    int error;
    Message unexplained; /* why, if it is not judged */
    bool screen_differs; /* it shows `on_screen` and not `final` */
    vec4s on_screen;
    ProbedFragment
        *fragments; /* an stb_ds array, in draw order since the colour was last cleared */
    bool is_over_page;
    int offscreen_draws;
} Probe;

/* The history comes from one script and the judgement from another, which need not be the same. The
 * projection, which may be NULL, gives distances. */
void probe_pixel(Probe *probe, const Script *history, const Script *judged, const mat4s *projection,
                 int x, int y);
void probe_free(Probe *probe);
