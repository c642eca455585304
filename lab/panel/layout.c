#include "lab/panel/layout.h"

#include <math.h>

enum { PANEL_WIDTH = 380, NARROWEST_PICTURE = 160, PRESENTED_HEIGHT = 108 };

/* A projector's 4K is no finer to the back row than its 720 lines were, so the text grows with a
 * large window even when the display claims no scale. */
static float text_scale(int width, int height, float display_scale)
{
    float by_size = fminf((float)width / 1080, (float)height / 720);
    return fmaxf(display_scale, floorf(by_size * 4) / 4);
}

static int panel_width(float scale, bool panel)
{
    return panel ? (int)lroundf(PANEL_WIDTH * scale) : 0;
}

Layout layout_window(int width, int height, float display_scale, const Settings *settings,
                     bool presenting)
{
    Layout layout = {width, height, .picture = {0, 0, width, height},
                     .scale = text_scale(width, height, display_scale) * settings->text_size};
    bool panel = settings->panel;
    if (presenting) {
        layout.scale = fmaxf(0.5f, (float)height / 400 * settings->text_size);
        int band = min_int(height / 2, (int)(PRESENTED_HEIGHT * layout.scale));
        layout.picture.height -= band;
        layout.panel = (Rect){0, height - band, width, band};
        return layout;
    }
    int beside = width - panel_width(layout.scale, panel);
    bool like_a_phone = height > width && (float)beside < NARROWEST_PICTURE * layout.scale;
    if (panel && like_a_phone && (float)width >= 240 * layout.scale) {
        layout.picture.height = height / 2;
        layout.panel = (Rect){0, height / 2, width, height - height / 2};
    } else if (beside > 0) {
        layout.picture.width = beside;
        layout.panel = (Rect){beside, 0, width - beside, height};
    }
    return layout;
}

int layout_width_for(int picture_width, int height, float display_scale, const Settings *settings)
{
    /* The panel's width depends on the window's, so widen until the two agree. */
    int width = 0, needed = picture_width;
    for (int tries = 0; width != needed && tries < 50; tries++) {
        width = needed;
        needed = picture_width +
                 panel_width(text_scale(width, height, display_scale) * settings->text_size,
                             settings->panel);
    }
    return width;
}

Rect layout_for_gl(const Layout *layout, Rect rect)
{
    return (Rect){rect.x, layout->height - rect.y - rect.height, rect.width, rect.height};
}
