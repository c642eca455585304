/* The frame that is being recorded, and how clears, copies and draws are added to it. All of these
 * functions make GL calls of their own, so the caller silences errors. */
#pragma once

#include "inspector/capture/call_text.h"
#include "inspector/capture/texture_facts.h"
#include "inspector/record/bound_target.h"
#include "inspector/record/callers.h"
#include "inspector/record/history.h"

/* A buffer's number in the capture is its place among these, from 1. */
typedef struct {
    Attachment attachment;
    bool was_drawn_into, has_read_draw;
} KnownBuffer;

/* The last pass, while events may still go into it. */
typedef struct {
    BoundTarget target;
    bool has_read_draw, has_preparing_draw, is_copy;
} OpenPass;

typedef struct {
    Capture capture;
    Message failure;
    void (*window_size)(int *width, int *height);
    int draws;

    KnownBuffer *buffers;  /* an stb_ds array */
    Backtrace *backtraces; /* likewise */
    CallNames names;
    TextureNames textures;

    bool has_open_pass;
    OpenPass open;
    BoundTarget screen; /* of the last pass into the window's colours */
    int thinned_pictures;

    bool mask_was_set, clear_relies_on_mask;
} RecordedFrame;

/* passes.c */

/* The pass for the bound framebuffer: the open one, or else a new one. NULL if GL cannot draw into
 * that framebuffer, or if the frame has failed. */
Pass *pass_for_bound_target(RecordedFrame *frame);

/* Reads what the pass starts from, unless it has events already. */
void pass_keep_picture_before(RecordedFrame *frame, Pass *pass);

/* Reads the open pass's result, if there is such a pass. */
void pass_close(RecordedFrame *frame);

/* Reads what the frame has come to. The open pass stays open. */
void passes_read_result(RecordedFrame *frame);

/* 0 if there is no such buffer. */
int buffer_number(RecordedFrame *frame, const Attachment *attachment);

/* clears.c */

void record_clear(RecordedFrame *frame, const Call *call);
bool clears_all_colors(const Pass *pass, const Event *clear);

bool is_copy(const Call *call);
void record_copy(RecordedFrame *frame, const Call *call);

/* draws.c */

typedef struct {
    Piece piece;
    GLenum mode;
    bool is_small; /* it is known to have at most 36 vertices, in one instance */
    Unread unread; /* if the caller knows a reason already */
} Draw;

Draw draw_of_call(const Call *call);

/* The name must last as long as the draw. */
Draw draw_of_list(const GLuint *name, GLenum mode);

/* Adds the frame's latest draw. Says if GL raised an error while its fragments were read. */
bool record_draw(RecordedFrame *frame, Reader *reader, const History *history, Draw draw);
