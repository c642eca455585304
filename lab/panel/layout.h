/* How the window is divided between picture and panel. */
#pragma once

#include "lab/state/settings.h"
#include "rect.h"

/* In pixels from the window's top left. The panel is empty when it is off or has no room. */
typedef struct {
    int width, height;
    Rect picture, panel;
    float scale; /* of the panel's text */
} Layout;

Layout layout_window(int width, int height, float display_scale, const Settings *settings,
                     bool presenting);

/* The window width that leaves the picture this wide. */
int layout_width_for(int picture_width, int height, float display_scale, const Settings *settings);

/* The same rectangle counted from the bottom left, for GL. */
Rect layout_for_gl(const Layout *layout, Rect rect);
