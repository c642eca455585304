/* The options that print or write something instead of opening a window. */
#pragma once

#include "lab/state/options.h"
#include "lab/viewer/viewer.h"

/* --help, --version and --controls, which need no GL. Says whether there were any. */
bool commands_describe(const Options *options, const Settings *settings);

/* --screenshot, --calls, --probe, --report, --bench and --expect, on a started renderer. */
bool commands_run(const Options *options, Viewer *viewer, Message *error);
