/* The recorder has one set of globals, so the program's threads take turns in it. */
#pragma once

void recorder_lock(void);
void recorder_unlock(void);

/* Calls the function many times a second, under the lock, from a thread of its own. It does nothing
 * on Windows, where no command listens. */
void start_ticking(void (*tick)(void));

/* From some fixed moment. */
double clock_seconds(void);
