/* What the help says of the keys. */
#pragma once

#include "lab/state/settings.h"

typedef struct {
    const char *keys, *action;
    bool only_in_window;
} KeyHelp;

/* A demo's keys, or a capture's. The list ends with NULL keys. */
const KeyHelp *key_help_for(const Settings *settings);
