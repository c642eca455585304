/* Captures of our own demos. Each has one pass, the picture, with no pixels of its own yet. The
 * target is one to spare, of the drawing's size. */
#pragma once

#include "inspector/capture/replay.h"
#include "inspector/capture/texture_facts.h"

enum { MAX_PROBE_FRAGMENTS = 4096 };

/* Zero it before its first use. */
typedef struct {
    Capture capture;
    int steps_done; /* clears, and parts of draws */
    float share_done;
    int offscreen_draws, offscreen_blended_draws;
    TextureNames textures;
    bool finished;
} DemoCapture;

/* Captures more of the area, until `should_pause`, which may be NULL, says so. Textures are noted
 * only if the area is the whole picture. */
bool demo_capture_more(DemoCapture *job, Reader *reader, const Drawing *drawing,
                       const Target *target, Rect area, bool (*should_pause)(void *context),
                       void *context, Message *error);

/* One pixel, with an event for each primitive that reaches it, culled and discarded ones too. */
bool demo_capture_pixel(DemoCapture *job, Reader *reader, const Drawing *drawing,
                        const Target *target, int x, int y, Message *error);
