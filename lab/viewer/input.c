#include "lab/viewer/input.h"

#include "lab/viewer/change.h"

#include <string.h>

#define DEGREES_A_KEY 5.0f

static bool pointer_on_picture(const Viewer *viewer)
{
    return rect_contains((Rect){0, 0, viewer->renderer->width, viewer->renderer->height},
                         viewer->pointer_x, viewer->pointer_y);
}

static void aim_probe(Viewer *viewer, ProbeMode mode)
{
    Pacer *pacer = &viewer->pacer;
    if (pacer->probe_mode == PROBE_CLOSED && mode != PROBE_CLOSED) {
        pacer->has_probe = pacer->has_probe && pacer_probe_is_current(pacer);
        pacer->x = viewer->renderer->width / 2;
        pacer->y = viewer->renderer->height / 2;
        viewer->settings->panel = true;
        viewer->help_open = false;
    }
    if (pointer_on_picture(viewer)) {
        pacer->x = viewer->pointer_x;
        pacer->y = viewer->pointer_y;
    }
    pacer->probe_mode = mode;
    viewer->new_words = viewer->new_picture = true;
}

static void toggle_help(Viewer *viewer)
{
    viewer->help_open = !viewer->help_open || !viewer->settings->panel;
    viewer->settings->panel = viewer->new_words = true;
}

static void press_named(Viewer *viewer, const char *name, int direction)
{
    change_control(viewer, control_named(viewer->settings, name), 0, direction, true);
}

static void press_letter(Viewer *viewer, int key, int direction)
{
    const Control *control = control_with_key(viewer->settings, key);
    if (control)
        change_control(viewer, control, 0, direction, true);
    else
        viewer_notify(viewer, message("%c does nothing in this demo. H lists the keys.", key));
}

static void nudge_probe(Viewer *viewer, int key, int pixels)
{
    Pacer *pacer = &viewer->pacer;
    viewer->pointer_x = -1;
    aim_probe(viewer, PROBE_PINNED);
    pacer->x = max_int(0, min_int(pacer->x + pixels * ((key == KEY_RIGHT) - (key == KEY_LEFT)),
                                  viewer->renderer->width - 1));
    pacer->y = max_int(0, min_int(pacer->y + pixels * ((key == KEY_DOWN) - (key == KEY_UP)),
                                  viewer->renderer->height - 1));
}

static Request escape(Viewer *viewer)
{
    if (viewer->help_open)
        viewer->help_open = false;
    else if (viewer->pacer.probe_mode != PROBE_CLOSED)
        aim_probe(viewer, PROBE_CLOSED);
    else if (viewer->settings->present)
        viewer->settings->present = false;
    else if (viewer->settings->compare.text[0])
        change_comparison(viewer);
    else
        return REQUEST_QUIT;
    viewer->new_words = true;
    return REQUEST_NONE;
}

/* Clickers send PageDown and PageUp. They stop at the ends. */
static void turn_page(Viewer *viewer, int direction)
{
    int step = settings_show_result(viewer->settings) ? 1 : viewer->settings->step + direction;
    change_step(viewer, max_int(1, min_int(step, demo.step_count)));
}

/* A capture has no camera, clock or steps, so their keys do other things, or nothing. Says whether
 * it has dealt with the key. */
static bool press_for_capture(Viewer *viewer, int key, bool repeated)
{
    if (key <= KEY_DOWN)
        nudge_probe(viewer, key, repeated ? 6 : 1);
    else if (key == KEY_PAGE_UP || key == KEY_PAGE_DOWN)
        change_pass(viewer, key == KEY_PAGE_UP ? -1 : 1);
    else if (key == 'C')
        change_fix_comparison(viewer);
    else
        return key == ' ' || key == 'N' || (key >= '0' && key <= '9');
    return true;
}

Request input_key(Viewer *viewer, int key, bool shift, bool repeated)
{
    /* Held down, a toggle would only flicker. */
    if (!key || (repeated && key >= KEY_ESCAPE && !strchr("AJK", key)))
        return REQUEST_NONE;
    if (settings_take_capture(viewer->settings) && press_for_capture(viewer, key, repeated))
        return REQUEST_NONE;
    Camera *camera = &viewer->settings->camera;
    int direction = shift ? -1 : 1;
    if (shift && key <= KEY_DOWN) {
        nudge_probe(viewer, key, repeated ? 6 : 1);
        return REQUEST_NONE;
    }
    switch (key) {
    case KEY_ESCAPE:
        return escape(viewer);
    case KEY_F11:
        viewer->settings->present = !viewer->settings->present;
        viewer_notify(viewer, (Message){""});
        break;
    case '/':
        change_comparison(viewer);
        break;
    case '-':
    case '=':
        change_to(viewer, control_named(viewer->settings, "text-size"),
                  number_text(glm_clamp(viewer->settings->text_size + (key == '=' ? 0.25f : -0.25f),
                                        0.75f, 3))
                      .text);
        break;
    case KEY_LEFT:
    case KEY_RIGHT:
        camera_turn(camera, key == KEY_RIGHT ? DEGREES_A_KEY : -DEGREES_A_KEY, 0);
        break;
    case KEY_UP:
    case KEY_DOWN:
        camera_turn(camera, 0, key == KEY_DOWN ? DEGREES_A_KEY : -DEGREES_A_KEY);
        break;
    case KEY_PAGE_UP:
    case KEY_PAGE_DOWN:
        if (viewer->settings->present)
            turn_page(viewer, key == KEY_PAGE_UP ? -1 : 1);
        else
            camera_zoom(camera, key == KEY_PAGE_UP ? 1 : -1);
        break;
    case ' ':
        press_named(viewer, "play", 1);
        break;
    case 'J':
    case 'K':
        press_named(viewer, "draws", key == 'K' ? direction : -direction);
        break;
    case 'I':
        aim_probe(viewer,
                  viewer->pacer.probe_mode == PROBE_CLOSED ? PROBE_FOLLOWING : PROBE_CLOSED);
        break;
    case 'H':
        toggle_help(viewer);
        break;
    case 'R':
        change_reset(viewer);
        break;
    case 'P':
        return REQUEST_SCREENSHOT;
    case 'U':
        return REQUEST_SHARE;
    default:
        if (key >= '0' && key <= '9')
            change_step(viewer, key == '0' ? 10 : key - '0');
        else
            press_letter(viewer, key, direction);
    }
    return REQUEST_NONE;
}

void input_hover(Viewer *viewer, int x, int y)
{
    viewer->pointer_x = x;
    viewer->pointer_y = y;
    if (viewer->pacer.probe_mode == PROBE_FOLLOWING && pointer_on_picture(viewer))
        aim_probe(viewer, PROBE_FOLLOWING);
}

bool input_is_on_divider(const Viewer *viewer)
{
    float split = viewer->settings->divider * (float)viewer->renderer->width;
    return viewer->settings->compare.text[0] &&
           fabsf((float)viewer->pointer_x - split) < 14 * viewer->scale;
}

void input_drag_divider(Viewer *viewer, float share)
{
    viewer->settings->divider = roundf(glm_clamp(share, 0, 1) * 1000) / 1000;
    viewer->new_picture = true;
}

void input_drag(Viewer *viewer, int across, int down)
{
    float degrees = DEGREES_A_PIXEL / viewer->scale;
    if (!settings_take_capture(viewer->settings))
        camera_turn(&viewer->settings->camera, (float)across * degrees, (float)down * degrees);
}

void input_zoom(Viewer *viewer, float notches)
{
    if (!settings_take_capture(viewer->settings))
        camera_zoom(&viewer->settings->camera, notches);
}

void input_click(Viewer *viewer, bool right_button)
{
    const Pacer *pacer = &viewer->pacer;
    bool on_the_pin = pacer->probe_mode == PROBE_PINNED && viewer->pointer_x == pacer->x &&
                      viewer->pointer_y == pacer->y;
    if (!right_button && pacer->probe_mode == PROBE_CLOSED &&
        !settings_take_capture(viewer->settings))
        press_named(viewer, "play", 1);
    else
        aim_probe(viewer, on_the_pin && !right_button ? PROBE_FOLLOWING : PROBE_PINNED);
}
