/* Someone else's captured frame: which of its passes is the scene, and what if that were drawn with
 * other settings. */
#pragma once

#include "inspector/explain/calls.h"
#include "inspector/explain/pixel.h"

/* Zero it before its first use. */
typedef struct {
    Capture capture;
    Pass *scene;
    Image rebuilt; /* the scene's fragments, blended again as they were drawn */
} Recording;

bool recording_open(Recording *recording, Bytes file, Message *error);
void recording_free(Recording *recording);

typedef enum { AS_DRAWN, FORCED_ON, FORCED_OFF } Forced;

/* For the draws that are see-through. */
typedef struct {
    unsigned blend, depth_test, depth_write, sort; /* each a Forced */
    int draw_limit;
} WhatIf;

bool what_if_changes_frame(const Recording *recording, WhatIf what_if);

/* The scene, redone. It shares the recording's fragments; free only its events, with arrfree. */
Pass recording_redo(const Recording *recording, WhatIf what_if);

/* The frame's calls, with those that would make the change put in and marked. */
void recording_calls(const Recording *recording, WhatIf what_if, CallList *list);

/* Just those, as a few lines of text. */
Message recording_advice(const Recording *recording, WhatIf what_if, Syntax syntax);
