/* What keys, and the pointer on the picture, do. */
#pragma once

#include "lab/viewer/key_help.h"
#include "lab/viewer/viewer.h"

/* Other keys are their capital letter, their digit, or one of " /-=". */
enum { KEY_LEFT = 1, KEY_RIGHT, KEY_UP, KEY_DOWN, KEY_PAGE_UP, KEY_PAGE_DOWN, KEY_ESCAPE, KEY_F11 };

/* What only the back end can do. */
typedef enum { REQUEST_NONE, REQUEST_SCREENSHOT, REQUEST_SHARE, REQUEST_QUIT } Request;

Request input_key(Viewer *viewer, int key, bool shift, bool repeated);

/* Positions are the picture's pixels, from its top left. */
void input_hover(Viewer *viewer, int x, int y);

/* A drag turns the scene, unless it begins on a comparison's divider. */
bool input_is_on_divider(const Viewer *viewer);
void input_drag(Viewer *viewer, int across, int down);
void input_drag_divider(Viewer *viewer, float share);
void input_zoom(Viewer *viewer, float notches);

/* Where the pointer last hovered. */
void input_click(Viewer *viewer, bool right_button);

/* Files that were dropped together. */
void input_drop(Viewer *viewer, int count, const char *const *paths);
