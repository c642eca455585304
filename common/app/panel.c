#include "app/panel.h"

#include "app/viewer.h"

#include <stb_ds.h>

static Canvas canvas;
static Spot *spots, selected;
static const Control *hovered;
static int scroll, visible_height;
static bool reveal_selected;

/* The footer says what the last input did, or else what the row in hand is for. */
static Message footer_text(Pixel *color)
{
    *color = viewer.notice_is_complaint ? color_warning : color_text;
    Message text = viewer.notice;
    const Control *control = hovered ? hovered : selected.control;
    if (text.text[0])
        return text;
    *color = color_dim;
    return control ? message("%s.", control->help)
                   : message("N: next step   I: inspect a pixel   H: all keys");
}

/* Returns its height. */
static int paint_footer(Column column, int top)
{
    Pixel color;
    Message text = footer_text(&color);
    column.y = top;
    canvas_fill(&canvas, (Rect){0, top, column.width, canvas.image.height},
                (Pixel){40, 43, 53, 255});
    column_space(&column, 6);
    column_paragraph(&column, TEXT_ROW, color, text.text);
    column_space(&column, 6);
    return column.y - top;
}

/* Returns the height of all the contents. */
static int paint_scrolled(Column column)
{
    canvas_fill(&canvas, canvas.clip, color_panel);
    arrfree(spots);
    column.y = -scroll;
    paint_contents(&column);
    spots = column.spots;
    selected.area = column.selected.area;
    return column.y + scroll;
}

static int wanted_scroll(const Column *column, int content_height)
{
    int wanted = scroll, room = column_pixels(column, 24);
    Rect row = selected.area;
    if (reveal_selected && row.y < room)
        wanted += row.y - room;
    else if (reveal_selected && row.y + row.height + room > visible_height)
        wanted += row.y + row.height + room - visible_height;
    return max_int(0, min_int(wanted, content_height - visible_height));
}

const Image *panel_paint(void)
{
    Rect whole = {0, 0, viewer.layout.panel.width, viewer.layout.panel.height};
    image_reshape(&canvas.image, whole.width, whole.height);
    Column column = {&canvas, viewer.layout.scale, whole.width, .selected = selected};

    canvas.clip = (Rect){0}; /* only measuring */
    visible_height = max_int(0, whole.height - paint_footer(column, 0));

    canvas.clip = whole;
    int content_height = paint_scrolled(column), wanted = wanted_scroll(&column, content_height);
    reveal_selected = false;
    if (wanted != scroll) {
        scroll = wanted;
        paint_scrolled(column);
    }
    if (content_height > visible_height) {
        int width = column_pixels(&column, 4);
        Rect thumb = {whole.width - width, (int)((double)scroll * visible_height / content_height),
                      width, max_int(4 * width, visible_height * visible_height / content_height)};
        canvas_fill(&canvas, thumb, color_dim);
    }
    paint_footer(column, visible_height);
    return &canvas.image;
}

Spot panel_spot_at(int x, int y)
{
    Rect panel = viewer.layout.panel;
    if (rect_contains(panel, x, y) && y - panel.y < visible_height)
        for (int i = (int)arrlen(spots) - 1; i >= 0; i--)
            if (rect_contains(spots[i].area, x - panel.x, y - panel.y))
                return spots[i];
    return (Spot){0};
}

void panel_hover(int x, int y)
{
    const Control *under = panel_spot_at(x, y).control;
    if (under == hovered)
        return;
    hovered = under;
    if (under && !viewer.notice_is_complaint)
        viewer_notify((Message){""});
    viewer_repaint_panel();
}

Spot panel_selected(void)
{
    return selected;
}

void panel_select(Spot spot)
{
    if (spot.component < 0)
        spot.component = spot.control == selected.control ? selected.component : 0;
    selected = spot;
    viewer_notify((Message){""});
}

void panel_select_next(int direction)
{
    viewer.help_open = false;
    settings.panel = reveal_selected = true;
    hovered = NULL;
    int component = selected.component + direction;
    if (selected.control && component >= 0 && component < selected.control->components) {
        panel_select((Spot){.control = selected.control, .component = component});
        return;
    }

    /* The rows from the first control down, and then round to the two above it. */
    static const char *const shared[] = {"draws",   "syntax", "page", "antialias",
                                         "measure", "play",   "step", "view"};
    const Control *rows[MAX_CONTROLS];
    int count = demo.control_count + COUNT(shared), at = direction > 0 ? -1 : 0;
    for (int i = 0; i < count; i++) {
        rows[i] =
            i < demo.control_count ? &controls[i] : control_named(shared[i - demo.control_count]);
        if (rows[i] == selected.control)
            at = i;
    }
    const Control *next = rows[(at + direction + count) % count];
    panel_select(
        (Spot){.control = next, .component = direction > 0 ? 0 : max_int(next->components - 1, 0)});
}

void panel_scroll_by(int pixels)
{
    scroll = max_int(0, scroll + pixels);
    viewer_repaint_panel();
}

void panel_scroll_to_top(void)
{
    panel_scroll_by(-scroll);
}
