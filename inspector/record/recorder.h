/* Gathers one frame of someone else's program, call by call. */
#pragma once

#include "inspector/capture/call_text.h"
#include "inspector/capture/reader.h"

/* Set `get_size` and zero the rest before its first use. */
typedef struct {
    void (*get_size)(int *width, int *height); /* of the window's framebuffer */
    Reader reader;
    GLuint list; /* for what comes between glBegin and glEnd */

    struct RecordedFrame {
        Capture capture;
        Message failure;
        CallNames names;
        Message text; /* of the call in progress */
        int draws;
        Pass *open;
        GLint *framebuffers; /* an stb_ds array, beside the passes */
        GLenum begun_mode;
        bool attachments_changed, compiling, feeding_back, counting_samples, mask_was_set,
            clear_relies_on_mask;
    } frame;
} Recorder;

Watcher recorder_watcher(Recorder *recorder);

/* Before the swap. It leaves the capture, or the failure, in recorder->frame. */
void recorder_finish(Recorder *recorder);

void recorder_forget(Recorder *recorder);
