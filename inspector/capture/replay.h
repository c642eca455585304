/* Runs a demo's draw() and watches, or takes over, the GL calls it makes. glad reaches GL through
 * function pointers, so swapping those needs no code in the demo, and costs nothing when unused. */
#pragma once

#include "camera.h"
#include "inspector/capture/gl_state.h"
#include "target.h"

/* One frame, which can be drawn any number of times. */
typedef struct {
    void (*draw)(void *context, const Frame *frame);
    void *context;
    Frame frame;
    int draw_limit; /* the frame stops after this many draws */
} Drawing;

typedef struct {
    const char *name;    /* without its "gl" */
    const char *kinds;   /* a letter for each argument; see replay.c */
    const char *uniform; /* the name last looked up, for glUniform calls */
    double arguments[4];
    int draw; /* its number, from 1, if it is a draw */
    bool offscreen;
    bool skipped; /* the frame has stopped before it */
} Call;

typedef struct {
    int number;
    GLenum mode;
    GLenum index_type; /* 0 for glDrawArrays */
    size_t first;      /* a vertex, or a byte of the index buffer */
    int count;
} Draw;

/* Any callback may be NULL. GL calls made inside one are not watched. */
typedef struct {
    void *context;
    void (*call)(void *context, const Call *call, const GlState *state);

    /* These two run instead of each clear of, and draw into, the scene's target. They may change
     * the GlState freely. With `draw` set, programs are replaced by their twins. */
    void (*clear)(void *context, GLbitfield mask, const GlState *state);
    void (*draw)(void *context, const Draw *draw, const GlState *state);
} Observer;

typedef struct {
    GlState final_state;
    int draws, offscreen_draws;
    bool missing_twin; /* some draws could not be taken over */
} Replay;

/* The error for a missing twin. */
#define NO_TWIN                                                                                    \
    "the inspector needs programs from shader_program() whose fragment shaders write gl_FragColor"

/* Draws the scene into the target, which has the frame's size, starting from default state. The
 * target is left bound. */
void drawing_draw(const Drawing *drawing, const Target *target);
Replay drawing_replay(const Drawing *drawing, const Target *target, const Observer *observer);

static inline bool has_faces(GLenum mode)
{
    return mode == GL_TRIANGLES || mode == GL_TRIANGLE_STRIP || mode == GL_TRIANGLE_FAN;
}

/* How many triangles, lines or points the draw has. A fan or a loop counts as one. */
int draw_primitives(const Draw *draw);

/* Issues some of the draw's primitives under this state. */
void draw_part(const Draw *draw, int first, int count, const GlState *state);

/* What the twin of the program in use writes; shaders/runner/twin.frag has the same list. */
typedef enum {
    TWIN_SOURCE,       /* the demo's own colour */
    TWIN_MARK,         /* `mark`, unless the demo discards */
    TWIN_DEPTH,        /* a packed depth tagged with mark's alpha, unless the demo discards */
    TWIN_COVERAGE,     /* `mark`, always */
    TWIN_DEPTH_FACING, /* a packed depth, tagged 1 for a front face */
} TwinOutput;

void twin_write(TwinOutput output, Pixel mark);

/* What a packed depth holds. Steepness n means that the depth is unsure by 16 * 4^n units. */
enum { MAX_TAG = 31 };

static inline uint32_t packed_depth(Pixel pixel)
{
    return (uint32_t)pixel.r << 16 | (uint32_t)pixel.g << 8 | pixel.b;
}

static inline unsigned packed_tag(Pixel pixel)
{
    return pixel.a % (MAX_TAG + 1);
}

static inline unsigned packed_steepness(Pixel pixel)
{
    return pixel.a / (MAX_TAG + 1);
}
