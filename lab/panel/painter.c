#include "lab/panel/painter.h"

#include "lab/viewer/pacer.h"

#include <ctype.h>
#include <stb_ds.h>
#include <string.h>

enum { MARGIN = 12, TEXT_TITLE = 16, TEXT_ROW = 13, TEXT_SMALL = 12, MAGNIFIED_PIXEL = 8 };
enum { ROW_HEIGHT = 21, ARROW_WIDTH = 20, VALUE_WIDTH = 224 };

const Pixel color_panel = {27, 29, 35, 255}, color_dim = {152, 158, 172, 255};
static const Pixel color_raised = {52, 56, 68, 255};
static const Pixel color_text = {232, 234, 240, 255}, color_faint = {122, 127, 140, 255};
static const Pixel color_accent = {125, 190, 255, 255}, color_warning = {255, 203, 100, 255};

int painter_pixels(const Painter *painter, float points)
{
    return (int)lroundf(points * painter->scale);
}

static void paint_space(Painter *painter, float points)
{
    painter->y += painter_pixels(painter, points);
}

static int baseline_in(Rect band, float size)
{
    return band.y + (int)lroundf((float)band.height / 2 + 0.36f * size);
}

static Rect paint_paragraph(Painter *painter, float size, Pixel color, const char *text)
{
    int top = painter->y, left = painter_pixels(painter, MARGIN + painter->indent);
    int line_height = painter_pixels(painter, size * 1.36f);
    float width = (float)(painter->width - left - painter_pixels(painter, MARGIN));
    size *= painter->scale;
    while (*text) {
        int length = text_line_length(size, text, width);
        bitmap_text(painter->bitmap, (float)left,
                    baseline_in((Rect){0, painter->y, 0, line_height}, size), size, color, text,
                    length);
        painter->y += line_height;
        text += length + (text[length] == ' ' || text[length] == '\n');
    }
    return (Rect){0, top, painter->width, painter->y - top};
}

static void paint_heading(Painter *painter, const char *title)
{
    paint_space(painter, 7);
    bitmap_fill(painter->bitmap, (Rect){0, painter->y, painter->width, painter_pixels(painter, 1)},
                color_raised);
    paint_space(painter, 6);
    Message capitals = message("%s", title);
    for (char *c = capitals.text; *c; c++)
        *c = (char)toupper((unsigned char)*c);
    paint_paragraph(painter, TEXT_SMALL, color_accent, capitals.text);
    paint_space(painter, 2);
}

/* Centred in the area, and smaller than `size` if it would not fit. Returns what it covers. */
static Rect centered(Painter *painter, Rect area, float size, Pixel color, const char *text)
{
    int length = (int)strlen(text);
    size *= painter->scale;
    while (size > 8 * painter->scale && text_width(size, text, length) > (float)area.width)
        size -= 0.5f;
    if (text_width(size, text, length) > (float)area.width)
        length = text_line_length(size, text, (float)area.width);
    float width = text_width(size, text, length);
    float x = (float)area.x + ((float)area.width - width) / 2;
    bitmap_text(painter->bitmap, x, baseline_in(area, size), size, color, text, length);
    return (Rect){(int)x, area.y, (int)width, area.height};
}

static Rect inset(const Painter *painter, Rect area, float points)
{
    int by = painter_pixels(painter, points);
    return (Rect){area.x + by, area.y + by, area.width - 2 * by, area.height - 2 * by};
}

static Rect paint_button(Painter *painter, Rect band, const char *label, int key)
{
    int width = (int)text_width(TEXT_SMALL * painter->scale, label, (int)strlen(label)) +
                painter_pixels(painter, 14);
    Rect area = {band.x + band.width - width - painter_pixels(painter, MARGIN), band.y, width,
                 band.height};
    bitmap_fill(painter->bitmap, area, color_raised);
    centered(painter, area, TEXT_SMALL, color_text, label);
    arrput(painter->spots, ((Spot){.area = area, .key = key}));
    band.width -= width + painter_pixels(painter, 5);
    return band;
}

static void paint_swatch(Painter *painter, Rect area, Pixel color)
{
    bitmap_fill(painter->bitmap, area, color_dim);
    area = inset(painter, area, 1);
    int half = area.width / 2, across = (area.width - half) / 2, down = area.height / 2;
    Rect right = {area.x + half, area.y, area.width - half, area.height};
    const Pixel dark = {110, 110, 110, 255};
    bitmap_fill(painter->bitmap, right, color_text);
    bitmap_fill(painter->bitmap, (Rect){right.x, right.y, across, down}, dark);
    bitmap_fill(painter->bitmap,
                (Rect){right.x + across, right.y + down, right.width - across, right.height - down},
                dark);
    bitmap_fill(painter->bitmap, right, color);
    color.a = UINT8_MAX;
    bitmap_fill(painter->bitmap, (Rect){area.x, area.y, half, area.height}, color);
}

static void paint_color_line(Painter *painter, Pixel swatch, Pixel color, const char *text)
{
    paint_swatch(painter,
                 (Rect){painter_pixels(painter, MARGIN + painter->indent),
                        painter->y + painter_pixels(painter, 1), painter_pixels(painter, 24),
                        painter_pixels(painter, 14)},
                 swatch);
    painter->indent += 30;
    paint_paragraph(painter, TEXT_SMALL, color, text);
    painter->indent -= 30;
}

/* Each number of a colour or vector is a spot of its own; the arrows step the underlined one. */
static void paint_components(Painter *painter, const Control *control, Rect area, Pixel color)
{
    int count = control->components,
        selected = painter->selected.control == control ? painter->selected.component : -1;
    if (control->kind == CONTROL_COLOR) {
        const float *c = control->numbers;
        Rect swatch = {area.x, area.y, painter_pixels(painter, 30), area.height};
        paint_swatch(painter, inset(painter, swatch, 3),
                     pixel_from_color((vec4s){{c[0], c[1], c[2], count == 4 ? c[3] : 1}}));
        area.x += swatch.width;
        area.width -= swatch.width;
    }
    for (int i = 0; i < count; i++) {
        Rect cell = {area.x + area.width * i / count, area.y, area.width / count, area.height};
        Rect text =
            centered(painter, cell, TEXT_ROW, color, message("%.3g", control->numbers[i]).text);
        text.y += text.height - painter_pixels(painter, 3);
        text.height = painter_pixels(painter, 2);
        if (i == selected)
            bitmap_fill(painter->bitmap, text, color_accent);
        arrput(painter->spots, ((Spot){.area = cell, .control = control, .component = i}));
    }
}

static void paint_row(Painter *painter, const Item *item, const Item *above)
{
    const Control *control = item->control;
    bool can_act = !item->detail[0];
    paint_space(painter, above && above->kind != ITEM_ROW && above->kind != ITEM_SECTION ? 5 : 0);
    Pixel color = can_act ? color_text : color_faint;
    Rect band = {0, painter->y, painter->width, painter_pixels(painter, ROW_HEIGHT)};
    if (painter->selected.control == control) {
        bitmap_fill(painter->bitmap, band, (Pixel){38, 58, 86, 255});
        painter->selected.area = band;
    }
    arrput(painter->spots, ((Spot){.area = band, .control = control, .component = -1}));

    int margin = painter_pixels(painter, MARGIN), arrow = painter_pixels(painter, ARROW_WIDTH);
    Rect key = {margin - painter_pixels(painter, 2), band.y, band.height, band.height};
    if (control->key) {
        bitmap_fill(painter->bitmap, inset(painter, key, 2), color_raised);
        centered(painter, key, TEXT_SMALL, color, (char[]){control->key, '\0'});
    }
    float size = TEXT_ROW * painter->scale, name_x = (float)painter_pixels(painter, 36);
    int name_length = (int)strlen(control->name);
    bitmap_text(painter->bitmap, name_x, baseline_in(band, size), size, color, control->name,
                name_length);

    int right = painter->width - margin / 2 - arrow;
    int left = max_int(right - painter_pixels(painter, VALUE_WIDTH - ARROW_WIDTH),
                       (int)(name_x + text_width(size, control->name, name_length)));
    Rect middle = {left + arrow, band.y, right - left - arrow, band.height};
    if (control->components > 1) {
        paint_components(painter, control, middle, color);
    } else {
        centered(painter, middle, TEXT_ROW, color, item->text);
        arrput(painter->spots, ((Spot){middle, control, -1, .direction = 1}));
    }
    for (int direction = -1; direction <= 1; direction += 2) {
        Rect area = {direction < 0 ? left : right, band.y, arrow, band.height};
        centered(painter, area, TEXT_ROW, can_act ? color_accent : color,
                 direction < 0 ? "◂" : "▸");
        arrput(painter->spots, ((Spot){area, control, -1, .direction = direction}));
    }

    painter->y += band.height;
    painter->indent += 24;
    if (!can_act && !(above && strcmp(item->detail, above->detail) == 0)) /* once for a run */
        paint_paragraph(painter, 11, color, item->detail);
    painter->indent -= 24;
}

/* What is indented after it stands beside it. */
static void paint_magnifier(Painter *painter, const Pixel *pixels)
{
    int cell = painter_pixels(painter, MAGNIFIED_PIXEL), left = painter_pixels(painter, MARGIN);
    for (int i = 0; i < MAGNIFIER_SIDE * MAGNIFIER_SIDE; i++)
        bitmap_fill(painter->bitmap,
                    (Rect){left + i % MAGNIFIER_SIDE * cell, painter->y + i / MAGNIFIER_SIDE * cell,
                           cell, cell},
                    pixels[i]);

    /* A white ring in a black one shows on any colour. */
    const Pixel rings[] = {
        pixels[MAGNIFIER_SIDE * MAGNIFIER_SIDE / 2], {255, 255, 255, 255}, {0, 0, 0, 255}};
    int middle = MAGNIFIER_SIDE / 2 * cell;
    for (int i = COUNT(rings) - 1; i >= 0; i--)
        bitmap_fill(painter->bitmap,
                    inset(painter, (Rect){left + middle, painter->y + middle, cell, cell}, -i),
                    rings[i]);
    painter->float_bottom = painter->y + MAGNIFIER_SIDE * cell;
}

static void paint_legend_key(Painter *painter, const Item *item, bool first)
{
    int margin = painter_pixels(painter, MARGIN), side = painter_pixels(painter, 14);
    int length = (int)strlen(item->text), gap = painter_pixels(painter, 4);
    float size = TEXT_SMALL * painter->scale;
    int width = side + gap + (int)text_width(size, item->text, length);
    if (first || painter->legend_x + width > painter->width - margin) {
        painter->legend_x = margin;
        painter->y += side + gap;
    }
    Rect swatch = {painter->legend_x, painter->y - side, side, side};
    paint_swatch(painter, swatch, item->color);
    bitmap_text(painter->bitmap, (float)(swatch.x + side + gap), baseline_in(swatch, size), size,
                color_text, item->text, length);
    painter->legend_x += width + 2 * gap;
}

static void paint_call(Painter *painter, const Item *item, Pixel color)
{
    Rect band = paint_paragraph(painter, TEXT_SMALL, color, item->text);
    if (item->tone == TONE_WARNING) {
        bitmap_fill(painter->bitmap, band, (Pixel){255, 203, 100, 28});
        bitmap_fill(painter->bitmap, (Rect){0, band.y, painter_pixels(painter, 4), band.height},
                    color);
    }
    if (item->draw)
        arrput(painter->spots, ((Spot){.area = band, .draw = item->draw}));
}

static void paint_key_help(Painter *painter, const Item *item)
{
    painter->y = paint_paragraph(painter, TEXT_ROW, color_accent, item->text).y;
    painter->indent = 120;
    paint_paragraph(painter, TEXT_ROW, color_text, item->detail);
    paint_space(painter, 3);
}

static void paint_item(Painter *painter, const Item *item, const Item *above)
{
    static const float sizes[] = {
        [SIZE_TINY] = 11, [SIZE_SMALL] = TEXT_SMALL, [SIZE_ROW] = TEXT_ROW, [SIZE_BODY] = 14};
    const Pixel colors[] = {color_text, color_dim, color_faint, color_accent, color_warning};
    switch (item->kind) {
    case ITEM_SECTION:
        if (item->text[0])
            paint_heading(painter, item->text);
        break;
    case ITEM_TITLE:
        paint_space(painter, 9);
        painter->button_band = paint_paragraph(painter, TEXT_TITLE, color_accent, item->text);
        paint_space(painter, 1);
        break;
    case ITEM_BUTTON:
        painter->button_band = paint_button(painter, painter->button_band, item->text, item->key);
        break;
    case ITEM_TEXT:
        paint_paragraph(painter, sizes[item->size], colors[item->tone], item->text);
        break;
    case ITEM_SWATCH:
        paint_color_line(painter, item->color, colors[item->tone], item->text);
        break;
    case ITEM_ROW:
        paint_row(painter, item, above);
        break;
    case ITEM_CALL:
        paint_call(painter, item, colors[item->tone]);
        break;
    case ITEM_LEGEND:
        paint_legend_key(painter, item, !above || above->kind != ITEM_LEGEND);
        break;
    case ITEM_KEY_HELP:
        paint_key_help(painter, item);
        break;
    case ITEM_MAGNIFIER:
        paint_magnifier(painter, item->pixels);
        break;
    }
}

void paint_items(Painter *painter, const Item *items, int count)
{
    painter->float_bottom = painter->y;
    int indent = 0;
    for (const Item *item = items; item < items + count; item++) {
        if (!item->indented) {
            painter->y = max_int(painter->y, painter->float_bottom);
            indent = item->kind == ITEM_MAGNIFIER ? MAGNIFIER_SIDE * MAGNIFIED_PIXEL + 10 : 30;
        }
        painter->indent = item->indented ? indent : 0;
        paint_space(painter, item->apart ? 5 : 0);
        paint_item(painter, item, item > items ? item - 1 : NULL);
    }
}
