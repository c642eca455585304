/* Follows a program through its threads, contexts and windows, and finds where its frames end.
 * Both the preloaded and the linked recorder tell it what the program does. */
#pragma once

#include "inspector/capture/hooks.h"

/* A context and its surface, as the window system names them. */
typedef struct {
    const void *context; /* NULL if the thread now has none */
    uintptr_t surface;
    GLADloadfunc load;                         /* gives GL's own functions */
    void (*get_size)(int *width, int *height); /* of the calling thread's surface */
    bool is_by_two_lines; /* then we see nothing of the context's making, or of its end */
} Binding;

/* A key that asks for a frame. Both functions are called under the recorder's lock. */
typedef struct {
    bool (*was_pressed)(void);
    void (*ask_for_redraw)(void);
} Hotkey;

/* Before the first binding. */
void follow_use_hotkey(Hotkey key);

/* Before this thread's context or surface changes, or is destroyed; and after a change. */
void follow_leave(void);
void follow_bind(Binding binding);

void follow_context_destroyed(const void *context);

/* Before the swap. */
void follow_swap(uintptr_t surface);

void follow_capture_next_frame(void);

/* The stand-in for the function of this name if we watch it, and otherwise the function itself. */
GLADapiproc watched_gl(const char *name, GLADapiproc function);
