/* What the program draws on: its windows, and the hidden surfaces of its toolkit. */
#pragma once

#include "inspector/record/frame.h"

/* The frame that is being drawn. */
typedef struct {
    RecordedFrame *recorded; /* NULL unless it is being recorded */
    bool has_begun;          /* by a clear or a draw */
    bool has_cleared, is_announced;
    bool is_shown; /* it is in a single-buffered window, and nothing has come since its glFlush */
    double began;
} Progress;

typedef struct Canvas {
    uintptr_t surface;
    int number; /* from 1, in the order of first frames; 0 until then */
    int frames; /* that have ended */
    bool was_drawn_on, was_offered;
    long last_turn, turn_before; /* the places of its last two frames among all canvases' frames */
    long offered_round;
    Progress progress;
    struct Canvas *next;
} Canvas;

Canvas *canvas_for(uintptr_t surface);
Canvas *first_canvas(void);

/* How many have had a frame. */
int canvas_count(void);

/* The frames of all canvases together. */
long frames_so_far(void);

void canvas_count_frame(Canvas *canvas);
void canvas_forget_progress(Canvas *canvas);

/* A thread has turned from one to the other. A frame that has only filled textures goes with it:
 * Qt draws a widget in one context, and puts it into the window with another. */
void canvas_hand_over(Canvas *from, Canvas *to);
