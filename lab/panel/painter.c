#include "lab/panel/painter.h"

#include "lab/panel/widgets.h"
#include "lab/viewer/pacer.h"

#include <ctype.h>
#include <stb_ds.h>
#include <string.h>

enum { MAGNIFIED_PIXEL = 8 };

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

static void paint_slice(Painter *painter, const Slice *slice)
{
    int left = painter_pixels(painter, MARGIN), top = painter->y;
    int width = painter_pixels(painter, SLICE_WIDTH),
        height = painter_pixels(painter, SLICE_HEIGHT);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            bitmap_fill(
                painter->bitmap, (Rect){left + x, top + y, 1, 1},
                slice->pixels[y * SLICE_HEIGHT / height * SLICE_WIDTH + x * SLICE_WIDTH / width]);
    SliceLabel labels[MAX_SLICE_MARKS];
    for (int i = 0, count = slice_labels(slice, labels); i < count; i++) {
        Rect box = labels[i].box;
        box = (Rect){left + painter_pixels(painter, box.x), top + painter_pixels(painter, box.y),
                     painter_pixels(painter, box.width), painter_pixels(painter, box.height)};
        bitmap_fill(painter->bitmap, box, color_raised);
        centered(painter, box, 11, labels[i].rejected ? color_warning : color_text, labels[i].text);
    }
    painter->y += height + painter_pixels(painter, 3);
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
    /* Slightly smaller type keeps most calls to one line. */
    float room = (float)(painter->width - 2 * painter_pixels(painter, MARGIN)), size = TEXT_SMALL;
    while (size > 10 &&
           text_width(size * painter->scale, item->text, (int)strlen(item->text)) > room)
        size -= 0.5f;
    Rect band = paint_paragraph(painter, size, color, item->text);
    if (item->tone == TONE_WARNING) {
        bitmap_fill(painter->bitmap, band, (Pixel){255, 203, 100, 28});
        bitmap_fill(painter->bitmap, (Rect){0, band.y, painter_pixels(painter, 4), band.height},
                    color);
    }
    if (item->draw)
        arrput(painter->spots, ((Spot){.area = band, .draw = item->draw}));
}

/* A line that is too long goes on further in, so that it still reads as one. */
static void paint_code(Painter *painter, const char *code)
{
    int top = painter->y;
    for (const char *line = code; *line; line += *line == '\n') {
        const char *end = line + strcspn(line, "\n");
        Pixel color = strncmp(line + strspn(line, " "), "//", 2) == 0 || strncmp(line, "/*", 2) == 0
                          ? color_text
                          : color_accent;
        for (painter->indent = 8; line < end; painter->indent = 24) {
            int room = painter->width - painter_pixels(painter, 2 * MARGIN + painter->indent);
            int length = text_line_length(TEXT_SMALL * painter->scale, line, (float)room);
            paint_paragraph(painter, TEXT_SMALL, color, message("%.*s", length, line).text);
            line += length + (line[length] == ' ');
        }
    }
    bitmap_fill(
        painter->bitmap,
        (Rect){painter_pixels(painter, MARGIN), top, painter_pixels(painter, 2), painter->y - top},
        color_filled);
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
        if (strcmp(item->detail, "probe") == 0)
            painter->probe_y = painter->y;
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
    case ITEM_SLICE:
        paint_slice(painter, item->slice);
        break;
    case ITEM_MAGNIFIER:
        paint_magnifier(painter, item->pixels);
        break;
    case ITEM_ACTION:
        paint_action(painter, item, !above || above->kind != ITEM_ACTION);
        break;
    case ITEM_OPTION:
        paint_option(painter, item);
        break;
    case ITEM_CODE:
        paint_code(painter, item->text);
        break;
    case ITEM_LINK:
        paint_paragraph(painter, sizes[SIZE_TINY], colors[item->tone],
                        message("%s: %s", item->text, item->detail).text);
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

/* Returns the height that they take. With an empty clip, that is all that it does. */
static int paint_on(Bitmap *bitmap, const Items *items, int width, float scale)
{
    Painter painter = {bitmap, scale, .width = width};
    paint_items(&painter, items->list, (int)arrlen(items->list));
    arrfree(painter.spots);
    return max_int(painter.y, painter.float_bottom) + painter_pixels(&painter, 4);
}

void paint_sheet(Bitmap *bitmap, const Items *items, int width, int height, float scale)
{
    bitmap->clip = (Rect){0};
    if (height == 0)
        height = (paint_on(bitmap, items, width, scale) + 7) / 2 * 2; /* even, for video */
    while (scale > 0.5f && paint_on(bitmap, items, width, scale) > height)
        scale *= 0.94f;

    bitmap->clip = (Rect){0, 0, width, height};
    image_reshape(&bitmap->image, width, height);
    bitmap_fill(bitmap, bitmap->clip, color_panel);
    paint_on(bitmap, items, width, scale);
}
