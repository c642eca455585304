/* Gathers one frame of someone else's program, call by call. */
#pragma once

#include "inspector/record/frame.h"
#include "inspector/record/lists.h"

/* What the call in progress has added to the frame. */
typedef struct {
    int draw;
    bool added_event, reading_raised_error;
} CallOutcome;

/* Each context has one. Zero it before its first use. */
typedef struct {
    Reader reader;
    History history;
    Lists lists;

    /* What comes between glBegin and glEnd is gathered in a list, so that it can be repeated. */
    GLuint primitive_list;
    GLenum primitive_mode;
    bool is_gathering;

    RecordedFrame *frame; /* NULL while none is recorded; several contexts may add to one frame */
    CallOutcome outcome;
} Recorder;

/* Tell it of calls from the context's first on. This says whether the call is to go on to GL. */
bool recorder_before(Recorder *recorder, const Call *call);
void recorder_after(Recorder *recorder, const Call *call);

/* Whether it must hear of this call even while it records no frame and no list is being made. */
bool recorder_always_needs(CallId id);

/* Reads the picture as it is now. The frame is then whole, though more may still be added. */
void recorder_read_result(Recorder *recorder);

/* Before its context stops being current. */
void recorder_leave(Recorder *recorder);

/* It makes no GL call, as GL's objects go with the context. */
void recorder_free(Recorder *recorder);

RecordedFrame *recorded_frame_new(void (*window_size)(int *width, int *height));
void recorded_frame_free(RecordedFrame *frame);
