/* Someone else's captured frame, with what has been worked out about it so far. */
#pragma once

#include "inspector/explain/inquiry.h"
#include "inspector/explain/what_if.h"
#include "inspector/simulate/simulation.h"

typedef struct {
    Capture capture;
    Simulation simulation;
    Inquiry as_drawn;

    /* The last change that was asked for. */
    WhatIf what_if;
    Script *changed_scripts; /* an stb_ds array */
    Inquiry changed;
} Recording;

/* NULL on failure. */
Recording *recording_open(Bytes file, Message *error);
void recording_free(Recording *recording);

/* Has it judged over this page, or with NULL over its own. The picture must last. */
void recording_set_page(Recording *recording, const Picture *page);

/* The inquiry into the frame as changed, which may not have begun. It lasts until another change is
 * asked for. A change first needs the frame judged as it was drawn, so this may take a while. */
Inquiry *recording_inquiry(Recording *recording, WhatIf what_if);

/* The index of the pass with this number. For 0 that is the screen, or with `to_look_into` the
 * scene. */
int recording_pass(const Recording *recording, int number, bool to_look_into);

/* What the user sees of a pass, or would see after the change. Alpha is the pass's own. */
void recording_picture(Recording *recording, WhatIf what_if, int pass, bool over_page,
                       Image *picture);

/* The frame's calls, with those that would make the change put in and marked. */
void recording_calls(const Recording *recording, WhatIf what_if, CallList *list);
