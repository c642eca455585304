/* The recorder's side of the talk with blendlab-inspect, which docs/architecture.md describes.
 * When the command says `stop`, or goes away, these functions end the program. */
#pragma once

#include "load/message.h"

/* Connects and says hello, if BLENDLAB_CHANNEL names a socket. */
void channel_open(void);
bool channel_is_open(void);

/* It does nothing unless the channel is open. */
LIKE_PRINTF(1) void channel_say(const char *format, ...);

/* Says that a frame is written, and waits. Returns how many milliseconds the program is to run. */
int channel_offer_frame(int canvas, int canvases, bool more_follow);

/* Whether `capture` has come since this was last asked. It does not wait. */
bool channel_asks_for_capture(void);

/* The number by which the command knows this process. */
int own_process(void);

/* Flushes what the program has printed, and exits without running its own clean-up. */
_Noreturn void end_program(int status);
