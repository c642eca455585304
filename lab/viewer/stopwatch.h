/* Moves a demo's time along while it plays. */
#pragma once

#include "lab/state/settings.h"

typedef struct {
    double last_tick;
    double time; /* in a float, an hour's small steps would add up wrong */
    bool was_playing;
} Stopwatch;

/* With `hold`, a running clock stands still for this one frame. */
void stopwatch_tick(Stopwatch *watch, Settings *settings, bool hold);
