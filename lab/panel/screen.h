/* A window's contents, the picture beside the panel, and the pointer on both. Positions are
 * framebuffer pixels from the top left. */
#pragma once

#include "lab/panel/layout.h"
#include "lab/panel/panel.h"
#include "lab/viewer/input.h"

typedef struct {
    Viewer *viewer;
    Layout layout;
    Rect shown; /* where the picture is: all of its part of the layout, unless it is a capture */
    float display_scale;
    bool stale;
    Panel panel;
    GLuint panel_texture;
    struct {
        int x, y, pressed_x, pressed_y;
        bool pressed, dragging, on_divider;
        Spot spot; /* of the panel, where it was pressed */
    } pointer;
} Screen;

/* 0x0 while minimised. Also call it when the window needs repainting. */
void screen_resize(Screen *screen, int width, int height, float display_scale);

/* Says whether it drew, in which case the back end should show the result. */
bool screen_draw(Screen *screen, GLuint framebuffer);

/* As viewer_work. */
double screen_work(Screen *screen);

Request screen_key(Screen *screen, int key, bool shift, bool repeated);
void screen_move(Screen *screen, int x, int y);
void screen_button(Screen *screen, bool right, bool pressed);

/* In notches of a wheel, away from the user. */
void screen_scroll(Screen *screen, float notches);
