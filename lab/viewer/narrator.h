/* Tells the user what their last change did: which calls differ, and if no pixel does. */
#pragma once

#include "lab/render/renderer.h"

typedef struct {
    Message notice; /* about the last thing the user did */
    bool is_complaint;

    Message changed_calls; /* a few lines of code, or "" */
    bool change_expected, step_changed;
    bool other_scene; /* a step changed the draws, so that the lists do not line up */
    CallList calls_before;
    Image pixels_before;
} Narrator;

/* Call just before a control changes. It takes over the list of calls. The renderer is NULL unless
 * the change ought to show in the picture. */
void narrator_expect_change(Narrator *narrator, CallList *calls, Renderer *renderer);

/* Call with each new list. It marks the lines that changed, and adds to the notice. */
void narrator_compare(Narrator *narrator, CallList *calls, Renderer *renderer);
