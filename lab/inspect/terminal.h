/* Standard error, which carries our progress and whatever the subject prints. */
#pragma once

#include "load/message.h"

/* Says what is going on. On a terminal, that is one line which changes. Elsewhere, as in a log, a
 * line is printed only for what lasts. Call it again and again for as long as that is so. */
void show_progress(const char *text);
void end_progress(void);

/* Passes the subject's text on without its escape codes and control characters. It may come in
 * pieces of any size. */
void relay_output(const char *bytes, size_t size);
