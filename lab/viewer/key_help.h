/* What the help says of the keys. */
#pragma once

#include "lab/state/settings.h"

typedef struct {
    const char *keys, *action;
    bool only_in_window;
} KeyHelp;

/* A demo's keys. The list ends with NULL keys. */

/* That list, or the one for a capture. */
const KeyHelp *key_help_for(const Settings *settings);
