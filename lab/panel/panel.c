#include "lab/panel/panel.h"

#include "lab/panel/contents.h"
#include "lab/panel/widgets.h"
#include "lab/viewer/change.h"

#include <stb_ds.h>
#include <string.h>

enum { FOOTER_HEIGHT = 64 }; /* fixed, or it would cover the row just clicked */

/* It says what the last input did, or else what the row in hand is for. */
static void paint_footer(const Panel *panel, const Viewer *viewer, Painter painter)
{
    const Narrator *narrator = &viewer->narrator;
    const char *first_keys = settings_take_capture(viewer->settings)
                                 ? "Click a pixel to explain it. H lists the keys."
                                 : "N: next step   I: inspect a pixel   H: all keys";
    const Control *control = panel->hovered ? panel->hovered : panel->selected.control;
    Message text = narrator->notice;
    Tone tone = !text.text[0] ? TONE_DIM : narrator->is_complaint ? TONE_WARNING : TONE_PLAIN;
    if (!text.text[0])
        text = control ? message("%s.", control->help) : message("%s", first_keys);

    bitmap_fill(painter.bitmap,
                (Rect){0, panel->visible_height, painter.width, painter.bitmap->image.height},
                (Pixel){40, 43, 53, 255});
    painter.y = panel->visible_height;
    paint_items(&painter,
                &TEXT(tone, strlen(text.text) > 110 ? SIZE_TINY : SIZE_ROW, .apart = true,
                      .text = text.text),
                1);
}

/* Returns the height of all the contents. */
static int paint_scrolled(Panel *panel, Painter painter)
{
    bitmap_fill(&panel->bitmap, panel->bitmap.clip, color_panel);
    painter.y = -panel->scroll;
    paint_items(&painter, panel->items.list, (int)arrlen(panel->items.list));
    arrfree(panel->spots);
    panel->spots = painter.spots;
    panel->probe_top = painter.probe_y + panel->scroll;
    panel->selected.area = painter.selected.area;
    return painter.y + painter_pixels(&painter, 8) + panel->scroll;
}

/* How many items it takes to reach the end of a capture's verdict; 0 if there is none. */
static int count_pinned(const Items *items)
{
    bool in_verdict = false;
    for (int i = 0; i < arrlen(items->list); i++) {
        if (items->list[i].kind != ITEM_SECTION)
            continue;
        if (in_verdict)
            return i;
        in_verdict = strcmp(items->list[i].detail, "verdict") == 0;
    }
    return 0;
}

/* The verdict stays at the top while the rest scrolls under it, unless the window is very low. */
static int pinned_height(const Panel *panel, Painter painter)
{
    int count = count_pinned(&panel->items);
    painter.bitmap = &(Bitmap){0}; /* nothing is painted outside its empty clip */
    paint_items(&painter, panel->items.list, count);
    arrfree(painter.spots);
    int height = painter.y + painter_pixels(&painter, 4);
    return count > 0 && height < panel->visible_height / 2 ? height : 0;
}

static void paint_pinned(Panel *panel, Painter painter, int height)
{
    Rect area = {0, 0, painter.width, height};
    bitmap_fill(painter.bitmap, area, color_panel);
    bitmap_fill(painter.bitmap, (Rect){0, height - 1, painter.width, 1}, color_raised);
    painter.spots = panel->spots;
    arrput(painter.spots, ((Spot){.area = area})); /* what lies under it takes no clicks */
    paint_items(&painter, panel->items.list, count_pinned(&panel->items));
    panel->spots = painter.spots;
}

static int wanted_scroll(const Panel *panel, int pinned, int room, int content_height)
{
    int wanted = panel->scroll;
    Rect row = panel->selected.area;
    if (panel->anchored &&
        row.height > 0) /* even past the ends: nothing may move under the pointer */
        return wanted + row.y - panel->anchor_y;
    if (panel->reveal_selected && row.y < pinned + room)
        wanted += row.y - pinned - room;
    else if (panel->reveal_selected && row.y + row.height + room > panel->visible_height)
        wanted += row.y + row.height + room - panel->visible_height;
    return max_int(0, min_int(wanted, content_height - panel->visible_height));
}

const Image *panel_paint(Panel *panel, const Viewer *viewer, int width, int height)
{
    const Pacer *pacer = &viewer->pacer;
    int probed_at = pacer->probe_mode == PROBE_CLOSED
                        ? 0
                        : 1 + (pacer->probe_mode == PROBE_PINNED) *
                                  (1 + pacer->y * viewer->renderer->width + pacer->x);
    bool probe_moved = probed_at && probed_at != panel->probed_at;
    const Inputs *inputs = &viewer->renderer->inputs;
    bool new_capture = inputs->recording && inputs->revision != panel->files;
    panel->files = inputs->revision;
    if (viewer->help_open != panel->showed_help || probe_moved || new_capture)
        panel->scroll = panel->anchored = 0;
    panel->showed_help = viewer->help_open;
    panel->probed_at = probed_at;
    describe_viewer(&panel->items, viewer);

    Bitmap *bitmap = &panel->bitmap;
    image_reshape(&bitmap->image, width, height);
    Painter painter = {bitmap, viewer->scale, width, .selected = panel->selected};
    painter.selected.area = (Rect){0};
    int visible = max_int(0, height - painter_pixels(&painter, FOOTER_HEIGHT));
    panel->visible_height = visible;

    bitmap->clip = (Rect){0, 0, width, height};
    int content_height = paint_scrolled(panel, painter);
    int pinned = pinned_height(panel, painter);
    int wanted = wanted_scroll(panel, pinned, painter_pixels(&painter, 24), content_height);
    if (probe_moved) /* a long report may stand above it */
        wanted = max_int(wanted, panel->probe_top - 2 * visible / 3);
    panel->reveal_selected = false;
    if (wanted != panel->scroll) {
        panel->scroll = wanted;
        paint_scrolled(panel, painter);
    }
    if (pinned > 0 && panel->scroll > 0)
        paint_pinned(panel, painter, pinned);
    if (content_height > visible) {
        int thick = painter_pixels(&painter, 4);
        Rect thumb = {width - thick, (int)((double)panel->scroll * visible / content_height), thick,
                      max_int(4 * thick, visible * visible / content_height)};
        bitmap_fill(bitmap, thumb, color_dim);
    }
    paint_footer(panel, viewer, painter);
    if (panel->list.control) {
        painter.spots = panel->spots;
        paint_open_list(&painter, panel->list, visible);
        panel->spots = painter.spots;
    }
    return &bitmap->image;
}

Spot panel_spot_at(const Panel *panel, int x, int y)
{
    for (int i = (int)arrlen(panel->spots) - 1; i >= 0 && y >= 0 && y < panel->visible_height; i--)
        if (rect_contains(panel->spots[i].area, x, y))
            return panel->spots[i];
    return (Spot){0};
}

void panel_hover(Panel *panel, Viewer *viewer, int x, int y)
{
    const Control *under = panel_spot_at(panel, x, y).control;
    panel->anchored &= x >= 0;
    if (under == panel->hovered)
        return;
    panel->hovered = under;
    if (under && !viewer->narrator.is_complaint)
        viewer_notify(viewer, (Message){""});
    viewer->new_words = true;
}

static void select_spot(Panel *panel, Viewer *viewer, Spot spot)
{
    if (spot.component < 0)
        spot.component = spot.control == panel->selected.control ? panel->selected.component : 0;
    panel->selected = spot;
    viewer_notify(viewer, (Message){""});
}

static void hold_spot(Panel *panel, Viewer *viewer, Spot spot)
{
    select_spot(panel, viewer, spot);
    panel->anchored = true;
    panel->anchor_y = spot.area.y;
}

bool panel_slide(Panel *panel, Viewer *viewer, Spot pressed, int x)
{
    if (pressed.most == 0 || panel->list.control)
        return false;
    if (!panel->anchored || panel->selected.control != pressed.control ||
        panel->selected.component != pressed.component)
        hold_spot(panel, viewer, pressed);
    change_to(viewer, pressed.control, slider_value(pressed, x).text);
    return true;
}

void panel_scroll(Panel *panel, Viewer *viewer, int pixels)
{
    panel->scroll = max_int(0, panel->scroll + pixels);
    panel->anchored = false;
    panel->list = (Spot){0};
    viewer->new_words = true;
}

int panel_click(Panel *panel, Viewer *viewer, int x, int y)
{
    Spot spot = panel_spot_at(panel, x, y);
    if (panel->list.control) {
        panel->list = (Spot){0};
        viewer->new_words = true;
        if (spot.value)
            change_to(viewer, spot.control, spot.value);
        return 0;
    }
    if (panel_slide(panel, viewer, spot, x))
        return 0;
    if (spot.value) {
        change_to(viewer, spot.control, spot.value);
        return 0;
    }
    if (spot.control)
        hold_spot(panel, viewer, spot);
    if (spot.opens_list)
        panel->list = spot;
    else if (spot.draw)
        change_draws(viewer, spot.draw);
    else if (spot.direction)
        panel_change_selected(panel, viewer, spot.direction);
    return spot.key;
}

void panel_change_selected(const Panel *panel, Viewer *viewer, int direction)
{
    if (panel->selected.control)
        change_control(viewer, panel->selected.control, panel->selected.component, direction,
                       false);
    else
        viewer_notify(viewer, message("F selects a row; X then changes it."));
}

void panel_select_next(Panel *panel, Viewer *viewer, int direction)
{
    viewer->help_open = false;
    viewer->settings->panel = panel->reveal_selected = true;
    panel->hovered = NULL;
    panel->anchored = false;
    const Control *control = panel->selected.control;
    int component = panel->selected.component + direction;
    if (control && component >= 0 && component < control->components) {
        select_spot(panel, viewer, (Spot){.control = control, .component = component});
        return;
    }

    /* The rows as the panel has them, beginning at the demo's first control. */
    arrfree(panel->spots); /* some point into the items that go now */
    describe_viewer(&panel->items, viewer);
    const Item *items = panel->items.list;
    int count = (int)arrlen(items), at = 0;
    if (count == 0)
        return;
    while (at < count - 1 && items[at].control != (control ? control : viewer->settings->controls))
        at++;
    if (control || direction < 0)
        at = (at + direction + count) % count;
    while (!items[at].control)
        at = (at + direction + count) % count;
    control = items[at].control;
    select_spot(panel, viewer,
                (Spot){.control = control,
                       .component = direction > 0 ? 0 : max_int(control->components - 1, 0)});
}
