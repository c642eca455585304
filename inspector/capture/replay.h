/* Our own demos draw the same frame as often as they are asked, so they can be captured a little at
 * a time, or one pixel alone, or only up to some draw. */
#pragma once

#include "camera.h"
#include "inspector/capture/call_text.h"
#include "inspector/capture/reader.h"

typedef struct {
    void (*draw)(void *context, const Frame *frame);
    void *context;
    Frame frame;
    int draw_limit;                     /* the frame stops after this many draws */
    const SavedGl *start;               /* the state that it begins with */
    const CapturedCall *failed_earlier; /* in setting up; its error is 0 if none did */
} Drawing;

/* Draws that follow each other with no other call between. */
typedef struct {
    Call *calls; /* an stb_ds array */
    int first_draw;
    const char *name;
} Run;

/* Some of a run's primitives, or if it has several draws, some of those. */
typedef struct {
    const Run *run;
    int first, count;
} Span;

/* All of the run. Its count is 1 if it cannot be divided. */
Span span_of(const Run *run);
Piece span_piece(const Span *span);

/* What the replay has seen so far. */
typedef struct {
    int draws, offscreen_draws, offscreen_blended_draws;
    bool offscreen, stopped;
    GlState state; /* as of the last clear, or run of draws */
    CallNames names;
    bool next_clear_blocked;
} Replay;

/* Any callback may be NULL. With `run`, draws into the picture do not reach GL. */
typedef struct {
    void *context;
    void (*call)(void *context, const Call *call, Replay *replay);
    void (*error)(void *context, const Call *call, GLenum error, Replay *replay);
    void (*clear)(void *context, GLbitfield mask, const GlState *state);
    void (*run)(void *context, const Run *run);
} Observer;

/* Draws into the target, which has the frame's size and is left bound. */
void drawing_draw(const Drawing *drawing, const Target *target);
Replay drawing_replay(const Drawing *drawing, const Target *target, const Observer *observer);

/* An empty pass of the drawing's size. */
Pass drawing_pass(const Drawing *drawing);

/* Runs work that is no part of a frame. Unless `failed` has one already, it gets the first call
 * that raises an error. */
void watch_for_error(void (*work)(void *context), void *context, CapturedCall *failed);
