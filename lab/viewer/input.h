/* What keys, and the pointer on the picture, do. */
#pragma once

#include "lab/viewer/viewer.h"

/* Other keys are their capital letter, their digit or ' '. */
enum { KEY_LEFT = 1, KEY_RIGHT, KEY_UP, KEY_DOWN, KEY_PAGE_UP, KEY_PAGE_DOWN };

typedef struct {
    const char *keys, *action;
} KeyHelp;

/* Ends with NULL keys. */
extern const KeyHelp key_help[];

/* What only the back end can do. */
typedef enum { REQUEST_NONE, REQUEST_SCREENSHOT, REQUEST_SHARE } Request;

Request input_key(Viewer *viewer, int key, bool shift, bool repeated);

/* Positions are the picture's pixels, from its top left. */
void input_hover(Viewer *viewer, int x, int y);
void input_drag(Viewer *viewer, int across, int down);

/* Where the pointer last hovered. */
void input_click(Viewer *viewer, bool right_button);

/* Files that were dropped together. */
void input_drop(Viewer *viewer, int count, const char *const *paths);
