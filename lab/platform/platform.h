/* The native back ends. Each heeds --api. */
#pragma once

#include "lab/platform/lab.h"

/* Does what the command line asks of a lab that is configured: prints, or opens a window. */
bool lab_run(Lab *lab, Message *error);

/* Opens the window and returns when it is closed. */
bool window_run(Lab *lab, Message *error);

/* A context on a window that is never shown. */
bool window_open_hidden(const Options *options, Message *error);

/* A context with no display at all, where the build has EGL; else the above. */
bool headless_open(const Options *options, Message *error);
