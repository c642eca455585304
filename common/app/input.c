#include "app/input.h"

#include "app/change.h"
#include "app/files.h"
#include "app/inspection.h"
#include "app/panel.h"
#include "app/viewer.h"

#include <stdlib.h>
#include <string.h>

#define DEGREES_A_KEY 5.0f
#define DEGREES_A_PIXEL 0.4f

/* A press that moves farther than this is a drag, not a click. */
enum { CLICK_SLACK = 4 };

static struct {
    int x, y, pressed_x, pressed_y;
    bool pressed, dragging;
} pointer = {.x = -1, .y = -1};

static bool over_picture(int x, int y)
{
    return rect_contains(viewer.layout.picture, x, y);
}

static bool near_pointer(int x, int y)
{
    return (float)(abs(pointer.x - x) + abs(pointer.y - y)) <= CLICK_SLACK * viewer.layout.scale;
}

static void aim_probe(ProbeMode mode)
{
    if (inspection.probe_mode == PROBE_CLOSED) {
        inspection.has_probe = inspection.has_probe && inspection_probe_is_current();
        inspection.x = viewer.layout.picture.width / 2;
        inspection.y = viewer.layout.picture.height / 2;
        settings.panel = true;
        viewer.help_open = false;
        panel_scroll_to_top();
    }
    if (over_picture(pointer.x, pointer.y)) {
        inspection.x = pointer.x;
        inspection.y = pointer.y;
    }
    inspection.probe_mode = mode;
    viewer_repaint_panel();
}

static void toggle_probe(void)
{
    if (inspection.probe_mode == PROBE_CLOSED)
        aim_probe(PROBE_FOLLOWING);
    else
        inspection.probe_mode = PROBE_CLOSED;
    viewer_repaint_panel();
}

static void toggle_help(void)
{
    viewer.help_open = !viewer.help_open || !settings.panel;
    settings.panel = true;
    panel_scroll_to_top();
}

static void press_control_key(int key, int direction)
{
    const Control *control = control_with_key(key);
    if (control)
        change_control(control, 0, direction, true);
    else
        viewer_notify(message("%c does nothing in this demo. H lists the keys.", key));
}

static void change_selected(int direction)
{
    Spot selected = panel_selected();
    if (selected.control)
        change_control(selected.control, selected.component, direction, false);
    else
        viewer_notify(message("F selects a row; X then changes it."));
}

Request input_key(int key, bool shift, bool repeated)
{
    /* Held down, a toggle would only flicker. */
    if (!key || (repeated && key > KEY_ZOOM_OUT && !strchr("AFJKX", key)))
        return REQUEST_NONE;
    int direction = shift ? -1 : 1;
    switch (key) {
    case KEY_LEFT:
    case KEY_RIGHT:
        change_camera(key == KEY_RIGHT ? DEGREES_A_KEY : -DEGREES_A_KEY, 0, 0);
        break;
    case KEY_UP:
    case KEY_DOWN:
        change_camera(0, key == KEY_DOWN ? DEGREES_A_KEY : -DEGREES_A_KEY, 0);
        break;
    case KEY_ZOOM_IN:
    case KEY_ZOOM_OUT:
        change_camera(0, 0, key == KEY_ZOOM_IN ? 1 : -1);
        break;
    case ' ':
        change_control(control_named("play"), 0, 1, true);
        break;
    case 'F':
        panel_select_next(direction);
        break;
    case 'X':
        change_selected(direction);
        break;
    case 'J':
    case 'K':
        change_control(control_named("draws"), 0, key == 'K' ? direction : -direction, true);
        break;
    case 'I':
        toggle_probe();
        break;
    case 'H':
        toggle_help();
        break;
    case 'R':
        change_reset();
        break;
    case 'P':
        return REQUEST_SCREENSHOT;
    case 'U':
        return REQUEST_SHARE;
    default:
        if (key >= '0' && key <= '9')
            change_step(key == '0' ? 10 : key - '0');
        else
            press_control_key(key, direction);
    }
    return REQUEST_NONE;
}

void input_move(int x, int y)
{
    int across = x - pointer.x, down = y - pointer.y;
    pointer.x = x;
    pointer.y = y;
    if (pointer.pressed && !pointer.dragging &&
        !near_pointer(pointer.pressed_x, pointer.pressed_y)) {
        pointer.dragging = true;
        across = x - pointer.pressed_x;
        down = y - pointer.pressed_y;
    }

    float degrees = DEGREES_A_PIXEL / viewer.layout.scale;
    if (pointer.dragging && over_picture(pointer.pressed_x, pointer.pressed_y))
        change_camera((float)across * degrees, (float)down * degrees, 0);
    else if (pointer.dragging)
        panel_scroll_by(-down);
    else if (inspection.probe_mode == PROBE_FOLLOWING && over_picture(x, y))
        aim_probe(PROBE_FOLLOWING);
    else
        panel_hover(x, y);
}

static void click_picture(void)
{
    bool on_the_pin = inspection.probe_mode == PROBE_PINNED && pointer.x == inspection.x &&
                      pointer.y == inspection.y;
    if (inspection.probe_mode == PROBE_CLOSED)
        change_control(control_named("play"), 0, 1, true);
    else
        aim_probe(on_the_pin ? PROBE_FOLLOWING : PROBE_PINNED);
}

static void click_panel(void)
{
    Spot spot = panel_spot_at(pointer.x, pointer.y);
    if (spot.control)
        panel_select(spot);
    if (spot.key)
        input_key(spot.key, false, false);
    else if (spot.draw)
        change_draws(spot.draw);
    else if (spot.direction)
        change_control(spot.control, panel_selected().component, spot.direction, false);
}

void input_button(bool right, bool pressed)
{
    if (right) {
        if (pressed && over_picture(pointer.x, pointer.y))
            aim_probe(PROBE_PINNED);
        return;
    }
    bool clicked = !pressed && pointer.pressed && !pointer.dragging;
    pointer.pressed = pressed;
    pointer.dragging = false;
    pointer.pressed_x = pointer.x;
    pointer.pressed_y = pointer.y;
    if (clicked && over_picture(pointer.x, pointer.y))
        click_picture();
    else if (clicked)
        click_panel();
}

void input_cancel(void)
{
    pointer.pressed = pointer.dragging = false;
}

void input_scroll(float notches)
{
    notches = glm_clamp(notches, -10, 10);
    if (rect_contains(viewer.layout.panel, pointer.x, pointer.y))
        panel_scroll_by((int)(-notches * 48 * viewer.layout.scale));
    else
        change_camera(0, 0, notches);
}

void input_drop(const char *path)
{
    Message error;
    const Control *control = files_control_for(path, &error);
    if (control && files_replace(control, path, &error))
        viewer_notify(message("%s: %s", control->name, printable(file_base_name(path)).text));
    else
        viewer_complain(error);
}
