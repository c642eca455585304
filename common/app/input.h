/* What keys and the pointer do. Positions are framebuffer pixels from the top left. */
#pragma once

#include <stdbool.h>

/* Other keys are their capital letter, their digit or ' '. web/demo.js uses the same numbers. */
enum { KEY_LEFT = 1, KEY_RIGHT, KEY_UP, KEY_DOWN, KEY_ZOOM_IN, KEY_ZOOM_OUT };

/* What only the back end can do. */
typedef enum { REQUEST_NONE, REQUEST_SCREENSHOT, REQUEST_SHARE } Request;

Request input_key(int key, bool shift, bool repeated);
void input_move(int x, int y);
void input_button(bool right, bool pressed);

/* The press in progress becomes neither a click nor a drag. */
void input_cancel(void);

/* In notches of a wheel, away from the user. */
void input_scroll(float notches);

void input_drop(const char *path);
