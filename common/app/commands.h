/* The options that print or write something instead of opening a window. */
#pragma once

#include "load/message.h"

/* --help, --version and --controls, which need no GL. Says whether there were any. */
bool commands_describe(void);

/* --screenshot, --calls, --probe, --report and --bench, on a started session. */
bool commands_run(Message *error);
