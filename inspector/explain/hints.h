/* What a draw's colours and blend function suggest, but cannot prove. */
#pragma once

#include "inspector/capture/capture.h"

typedef enum {
    HINT_NONE,
    HINT_ALPHA_IGNORED,
    HINT_FACTORS_SWAPPED,
    HINT_ALPHA_TWICE,
    HINT_DARK_FRINGE,
    HINT_NOT_PREMULTIPLIED,
    HINT_COUNT,
} Hint;

/* Sets `fragments` to how many it concerns. */
Hint hint_for(const Event *event, size_t *fragments);

size_t event_fragment_count(const Event *event);
