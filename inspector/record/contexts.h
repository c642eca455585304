/* The program's GL contexts. What we know of one is in globals, such as newer_gl, so those are
 * exchanged whenever the recorder turns to another. */
#pragma once

#include "inspector/capture/program_facts.h"
#include "inspector/capture/texture_uploads.h"
#include "inspector/record/foreign_gl.h"
#include "inspector/record/recorder.h"

#include "context.h"

typedef struct {
    const void *handle; /* NULL once it is destroyed */
    bool is_current;    /* on some thread */
    Message failure;    /* why it cannot be recorded, or "" */
    Recorder recorder;

    /* Until its first swap. They tell a toolkit's trial from a frame. */
    bool has_swapped;
    int color_clears, other_changes;

    /* The globals, while another context has them. */
    GlFeatures features;
    NewerGl newer;
    ForeignGl foreign;
    ProgramFacts *program_facts;
    TextureUpload *uploads;
} GlContext;

/* The context must be current, as a new one is asked what it can do. */
GlContext *context_for(const void *handle, GLADloadfunc load);

/* Gives it the globals. */
void context_turn_to(GlContext *context);

/* GL lets a context that is destroyed live on for as long as it is current. */
void context_destroyed(const void *handle);
void context_released(GlContext *context);
