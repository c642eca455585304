#include "lab/panel/brush.h"

#include <string.h>

const Pixel color_panel = {27, 29, 35, 255}, color_dim = {152, 158, 172, 255};
const Pixel color_raised = {52, 56, 68, 255}, color_filled = {52, 96, 148, 255};
const Pixel color_text = {232, 234, 240, 255}, color_faint = {122, 127, 140, 255};
const Pixel color_accent = {125, 190, 255, 255}, color_warning = {255, 203, 100, 255};

int painter_pixels(const Painter *painter, float points)
{
    return (int)lroundf(points * painter->scale);
}

void paint_space(Painter *painter, float points)
{
    painter->y += painter_pixels(painter, points);
}

int baseline_in(Rect band, float size)
{
    return band.y + (int)lroundf((float)band.height / 2 + 0.36f * size);
}

Rect paint_paragraph(Painter *painter, float size, Pixel color, const char *text)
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

Rect centered(Painter *painter, Rect area, float size, Pixel color, const char *text)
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

Rect inset(const Painter *painter, Rect area, float points)
{
    int by = painter_pixels(painter, points);
    return (Rect){area.x + by, area.y + by, area.width - 2 * by, area.height - 2 * by};
}

void paint_swatch(Painter *painter, Rect area, Pixel color)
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
