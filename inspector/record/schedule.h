/* Which frames are recorded, and what becomes of them: blendlab-inspect is offered them, or else
 * they are saved. */
#pragma once

#include "inspector/record/canvases.h"

/* Reads the environment, and opens the channel if there is one. */
void schedule_start(void);

bool schedule_waits_for_key(void);
bool schedule_has_a_drawn_frame(void);
void schedule_capture_next_frame(void);

/* Whether to record the frame that begins now. It may yet end on another canvas. */
bool schedule_wants(const Canvas *canvas);

/* Once a recorded frame has ended and been counted: whether it is still of use. */
bool schedule_takes(const Canvas *canvas, const RecordedFrame *frame);
void schedule_deliver(Canvas *canvas, RecordedFrame *frame);

/* A recorded frame has come to its first draw. */
void schedule_note_recording(const Canvas *canvas);

/* Tells the command what it is waiting for, whenever that changes. */
void schedule_report(double idle_seconds);

void schedule_give_up(const char *reason);

/* At the program's exit. */
void schedule_end(void);
