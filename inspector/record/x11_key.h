/* F9 in the program's X11 windows. We ask the server ourselves, so the toolkit does not matter. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* It does no harm if this is no X11 window. */
void x11_note_window(uintptr_t window);

/* These two need the recorder's lock. */
bool x11_key_was_pressed(void);

/* Says that the windows were uncovered, so that a program which is at rest draws a frame. */
void x11_ask_for_redraw(void);
