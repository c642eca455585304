/* Gathers one frame of someone else's program, call by call. */
#pragma once

#include "inspector/record/frame.h"
#include "inspector/record/lists.h"

/* What the call in progress has added to the frame. */
typedef struct {
    int draw;
    bool added_event, reading_raised_error;
} CallOutcome;

/* Set `window_size` and zero the rest before its first use. */
typedef struct {
    void (*window_size)(int *width, int *height); /* of the window's framebuffer */
    Reader reader;
    History history;
    Lists lists;

    /* What comes between glBegin and glEnd is gathered in a list, so that it can be repeated. */
    GLuint primitive_list;
    GLenum primitive_mode;
    bool is_gathering;

    bool is_recording;
    RecordedFrame frame;
    CallOutcome outcome;
} Recorder;

/* It should watch from the context's first call on, though it records only when it is told to. */
Watcher recorder_watcher(Recorder *recorder);

void recorder_start(Recorder *recorder, int frame_number);

/* Before the swap. It leaves the capture, or the failure, in recorder->frame. */
void recorder_finish(Recorder *recorder);

void recorder_forget(Recorder *recorder);
