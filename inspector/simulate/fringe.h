/* What a draw's fragments would be if its texture were premultiplied before it is filtered. */
#pragma once

#include "inspector/capture/capture.h"

typedef struct {
    const Event *event;
    uint32_t
        *starts; /* where each pixel's fragments begin, and where the last one's end; to be freed */
} FringeFinder;

FringeFinder fringe_finder_make(const Event *event);

/* For one of the event's fragments on this pixel. The result is premultiplied. */
vec4s without_fringe(const FringeFinder *finder, vec4s source, int x, int y);
