/* The native back ends. Each heeds --api. */
#pragma once

#include "load/message.h"

/* Opens the window and returns when it is closed. */
bool window_run(Message *error);

/* A context on a window that is never shown. */
bool window_open_hidden(Message *error);

/* A context with no display at all, where the build has EGL; else the above. */
bool headless_open(Message *error);
