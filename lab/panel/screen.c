#include "lab/panel/screen.h"

#include "lab/panel/contents.h"

#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

/* A press that moves farther than this is a drag, not a click. */
enum { CLICK_SLACK = 4 };

void screen_resize(Screen *screen, int width, int height, float display_scale)
{
    screen->display_scale = display_scale;
    screen->layout.width = width;
    screen->layout.height = height;
    screen->stale = true;
}

static bool is_visible(const Screen *screen)
{
    return screen->layout.width > 0 && screen->layout.height > 0;
}

/* Centred, and as large as fits, up to `most` times its size. */
static Rect rect_fit(int width, int height, Rect room, double most)
{
    double scale = fmin(most, fmin((double)room.width / max_int(width, 1),
                                   (double)room.height / max_int(height, 1)));
    width = (int)lround(width * scale);
    height = (int)lround(height * scale);
    return (Rect){room.x + (room.width - width) / 2, room.y + (room.height - height) / 2, width,
                  height};
}

static const Image *paint_words(Screen *screen, Rect area)
{
    Panel *panel = &screen->panel;
    if (!viewer_presents(screen->viewer))
        return panel_paint(panel, screen->viewer, area.width, area.height);
    arrfree(panel->spots);
    describe_for_audience(&panel->items, screen->viewer);
    paint_sheet(&panel->bitmap, &panel->items, area.width, area.height, screen->layout.scale);
    return &panel->bitmap.image;
}

bool screen_draw(Screen *screen, GLuint framebuffer)
{
    if (!is_visible(screen))
        return false;
    Viewer *viewer = screen->viewer;
    Layout old = screen->layout, *layout = &screen->layout;
    *layout = layout_window(old.width, old.height, screen->display_scale, viewer->settings,
                            viewer_presents(viewer));
    viewer->new_words |=
        memcmp(&old.panel, &layout->panel, sizeof old.panel) != 0 || old.scale != layout->scale;
    viewer_resize(viewer, layout->picture.width, layout->picture.height);
    screen->shown =
        rect_fit(viewer->renderer->width, viewer->renderer->height, layout->picture,
                 viewer->settings->present ? INFINITY : fmaxf(1, floorf(layout->scale)));
    viewer->scale = layout->scale;
    viewer_update(viewer);
    if (!screen->stale && !viewer->new_picture && !viewer->new_words)
        return false;

    if (!viewer->renderer->source->is_live) {
        gl_state_reset(framebuffer, layout_for_gl(layout, layout->picture));
        clear_box(layout_for_gl(layout, layout->picture), (Pixel){60, 62, 70, 255});
    }
    viewer_show(viewer, framebuffer, layout_for_gl(layout, screen->shown));
    Rect panel = layout_for_gl(layout, layout->panel);
    if (panel.width > 0 && viewer->new_words)
        texture_store(&screen->panel_texture, panel.width, panel.height, BYTES_OF(GL_RGBA),
                      paint_words(screen, panel)->pixels);
    if (panel.width > 0)
        present_plain(&viewer->renderer->presenter, framebuffer, panel, screen->panel_texture);
    screen->stale = viewer->new_picture = viewer->new_words = false;
    return true;
}

double screen_work(Screen *screen)
{
    return is_visible(screen) ? viewer_work(screen->viewer) : INFINITY;
}

Request screen_key(Screen *screen, int key, bool shift, bool repeated)
{
    Panel *panel = &screen->panel;
    if (panel->list.control && (key == KEY_UP || key == KEY_DOWN)) {
        panel_change_selected(panel, screen->viewer, key == KEY_UP ? -1 : 1);
        return REQUEST_NONE;
    }
    bool closes_list = panel->list.control && key == KEY_ESCAPE;
    if (panel->list.control)
        panel_scroll(panel, screen->viewer, 0);
    if (closes_list)
        return REQUEST_NONE;
    if ((key == KEY_PAGE_UP || key == KEY_PAGE_DOWN) && (shift || screen->viewer->help_open)) {
        panel_scroll(panel, screen->viewer,
                     (key == KEY_PAGE_UP ? -3 : 3) * panel->visible_height / 4);
        return REQUEST_NONE;
    }
    if (key != 'F' && key != 'X')
        return input_key(screen->viewer, key, shift, repeated);
    if (key == 'F')
        panel_select_next(&screen->panel, screen->viewer, shift ? -1 : 1);
    else
        panel_change_selected(&screen->panel, screen->viewer, shift ? -1 : 1);
    return REQUEST_NONE;
}

static void hover(Screen *screen, int x, int y)
{
    const Renderer *renderer = screen->viewer->renderer;
    Rect shown = screen->shown;
    if (rect_contains(shown, x, y))
        input_hover(screen->viewer, (x - shown.x) * renderer->width / shown.width,
                    (y - shown.y) * renderer->height / shown.height);
    else
        input_hover(screen->viewer, -1, -1);
}

void screen_move(Screen *screen, int x, int y)
{
    int across = x - screen->pointer.x, down = y - screen->pointer.y;
    int from_x = screen->pointer.pressed_x, from_y = screen->pointer.pressed_y;
    screen->pointer.x = x;
    screen->pointer.y = y;
    if (screen->pointer.pressed && !screen->pointer.dragging &&
        (float)(abs(x - from_x) + abs(y - from_y)) > CLICK_SLACK * screen->layout.scale) {
        screen->pointer.dragging = true;
        across = x - from_x;
        down = y - from_y;
    }

    Rect panel = screen->layout.panel;
    if (!screen->pointer.dragging) {
        hover(screen, x, y);
        panel_hover(&screen->panel, screen->viewer, panel.width ? x - panel.x : -1, y - panel.y);
    } else if (screen->pointer.on_divider) {
        input_drag_divider(screen->viewer,
                           (float)(x - screen->shown.x) / (float)max_int(screen->shown.width, 1));
    } else if (rect_contains(screen->layout.picture, from_x, from_y)) {
        input_drag(screen->viewer, across, down);
    } else if (!panel_slide(&screen->panel, screen->viewer, screen->pointer.spot, x - panel.x)) {
        panel_scroll(&screen->panel, screen->viewer, -down);
    }
}

void screen_button(Screen *screen, bool right, bool pressed)
{
    int x = screen->pointer.x, y = screen->pointer.y;
    bool clicked =
        right ? pressed : !pressed && screen->pointer.pressed && !screen->pointer.dragging;
    if (!right) {
        screen->pointer.pressed = pressed;
        screen->pointer.dragging = false;
        screen->pointer.pressed_x = x;
        screen->pointer.pressed_y = y;
        screen->pointer.on_divider =
            rect_contains(screen->shown, x, y) && input_is_on_divider(screen->viewer);
        screen->pointer.spot =
            panel_spot_at(&screen->panel, x - screen->layout.panel.x, y - screen->layout.panel.y);
    }

    Rect panel = screen->layout.panel;
    if (clicked && rect_contains(screen->layout.picture, x, y)) {
        hover(screen, x, y);
        input_click(screen->viewer, right);
    } else if (clicked && !right && rect_contains(panel, x, y)) {
        int key = panel_click(&screen->panel, screen->viewer, x - panel.x, y - panel.y);
        input_key(screen->viewer, key, false, false);
    }
}

void screen_scroll(Screen *screen, float notches)
{
    if (rect_contains(screen->layout.panel, screen->pointer.x, screen->pointer.y))
        panel_scroll(&screen->panel, screen->viewer,
                     (int)(-glm_clamp(notches, -10, 10) * 48 * screen->layout.scale));
    else
        input_zoom(screen->viewer, notches);
}
