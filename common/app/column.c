#include "app/column.h"

#include "app/settings.h"

#include <stb_ds.h>
#include <string.h>

enum { ROW_HEIGHT = 21, ARROW_WIDTH = 20, VALUE_WIDTH = 224 };

const Pixel color_panel = {27, 29, 35, 255}, color_raised = {52, 56, 68, 255};
const Pixel color_text = {232, 234, 240, 255}, color_dim = {152, 158, 172, 255};
const Pixel color_accent = {125, 190, 255, 255}, color_warning = {255, 203, 100, 255};

int column_pixels(const Column *column, float points)
{
    return (int)lroundf(points * column->scale);
}

void column_space(Column *column, float points)
{
    column->y += column_pixels(column, points);
}

static int baseline_in(Rect band, float size)
{
    return band.y + (int)lroundf((float)band.height / 2 + 0.36f * size);
}

Rect column_paragraph(Column *column, float size, Pixel color, const char *text)
{
    int top = column->y, left = column_pixels(column, MARGIN + column->indent);
    int line_height = column_pixels(column, size * 1.36f);
    float width = (float)(column->width - left - column_pixels(column, MARGIN));
    size *= column->scale;
    while (*text) {
        int length = text_line_length(size, text, width);
        canvas_text(column->canvas, (float)left,
                    baseline_in((Rect){0, column->y, 0, line_height}, size), size, color, text,
                    length);
        column->y += line_height;
        text += length + (text[length] == ' ' || text[length] == '\n');
    }
    return (Rect){0, top, column->width, column->y - top};
}

void column_heading(Column *column, const char *title)
{
    column_space(column, 7);
    canvas_fill(column->canvas, (Rect){0, column->y, column->width, column_pixels(column, 1)},
                color_raised);
    column_space(column, 6);
    column_paragraph(column, TEXT_SMALL, color_accent, title);
    column_space(column, 2);
}

/* Centred in the area, and smaller than `size` if it would not fit. Returns what it covers. */
static Rect centered(Column *column, Rect area, float size, Pixel color, const char *text)
{
    int length = (int)strlen(text);
    size *= column->scale;
    while (size > 8 * column->scale && text_width(size, text, length) > (float)area.width)
        size -= 0.5f;
    if (text_width(size, text, length) > (float)area.width)
        length = text_line_length(size, text, (float)area.width);
    float width = text_width(size, text, length);
    float x = (float)area.x + ((float)area.width - width) / 2;
    canvas_text(column->canvas, x, baseline_in(area, size), size, color, text, length);
    return (Rect){(int)x, area.y, (int)width, area.height};
}

static Rect inset(const Column *column, Rect area, float points)
{
    int by = column_pixels(column, points);
    return (Rect){area.x + by, area.y + by, area.width - 2 * by, area.height - 2 * by};
}

Rect column_button(Column *column, Rect band, const char *label, int key)
{
    int width = (int)text_width(TEXT_SMALL * column->scale, label, (int)strlen(label)) +
                column_pixels(column, 14);
    Rect area = {band.x + band.width - width - column_pixels(column, MARGIN), band.y, width,
                 band.height};
    canvas_fill(column->canvas, area, color_raised);
    centered(column, area, TEXT_SMALL, color_text, label);
    arrput(column->spots, ((Spot){.area = area, .key = key}));
    band.width -= width + column_pixels(column, 5);
    return band;
}

void column_swatch(Column *column, Rect area, Pixel color)
{
    canvas_fill(column->canvas, area, color_dim);
    area = inset(column, area, 1);
    int half = area.width / 2, across = (area.width - half) / 2, down = area.height / 2;
    Rect right = {area.x + half, area.y, area.width - half, area.height};
    const Pixel dark = {110, 110, 110, 255};
    canvas_fill(column->canvas, right, color_text);
    canvas_fill(column->canvas, (Rect){right.x, right.y, across, down}, dark);
    canvas_fill(column->canvas,
                (Rect){right.x + across, right.y + down, right.width - across, right.height - down},
                dark);
    canvas_fill(column->canvas, right, color);
    color.a = UINT8_MAX;
    canvas_fill(column->canvas, (Rect){area.x, area.y, half, area.height}, color);
}

void column_color_line(Column *column, Pixel swatch, Pixel color, const char *text)
{
    column_swatch(column,
                  (Rect){column_pixels(column, MARGIN + column->indent),
                         column->y + column_pixels(column, 1), column_pixels(column, 24),
                         column_pixels(column, 14)},
                  swatch);
    column->indent += 30;
    column_paragraph(column, TEXT_SMALL, color, text);
    column->indent -= 30;
}

/* Each number of a colour or vector is a spot of its own; the arrows step the underlined one. */
static void paint_components(Column *column, const Control *control, Rect area, Pixel color)
{
    int count = control->components,
        selected = column->selected.control == control ? column->selected.component : -1;
    if (control->kind == CONTROL_COLOR) {
        const float *c = control->numbers;
        Rect swatch = {area.x, area.y, column_pixels(column, 30), area.height};
        column_swatch(column, inset(column, swatch, 3),
                      pixel_from_color((vec4s){{c[0], c[1], c[2], count == 4 ? c[3] : 1}}));
        area.x += swatch.width;
        area.width -= swatch.width;
    }
    for (int i = 0; i < count; i++) {
        Rect cell = {area.x + area.width * i / count, area.y, area.width / count, area.height};
        Rect text =
            centered(column, cell, TEXT_ROW, color, message("%.3g", control->numbers[i]).text);
        text.y += text.height - column_pixels(column, 3);
        text.height = column_pixels(column, 2);
        if (i == selected)
            canvas_fill(column->canvas, text, color_accent);
        arrput(column->spots, ((Spot){.area = cell, .control = control, .component = i}));
    }
}

void column_row(Column *column, const Control *control, const char *value)
{
    Message reason = {""};
    bool can_act = control_can_act(control, &reason);
    Pixel color = can_act ? color_text : (Pixel){122, 127, 140, 255};
    Rect band = {0, column->y, column->width, column_pixels(column, ROW_HEIGHT)};
    if (column->selected.control == control) {
        canvas_fill(column->canvas, band, (Pixel){38, 58, 86, 255});
        column->selected.area = band;
    }
    arrput(column->spots, ((Spot){.area = band, .control = control, .component = -1}));

    int margin = column_pixels(column, MARGIN), arrow = column_pixels(column, ARROW_WIDTH);
    Rect key = {margin - column_pixels(column, 2), band.y, band.height, band.height};
    if (control->key) {
        canvas_fill(column->canvas, inset(column, key, 2), color_raised);
        centered(column, key, TEXT_SMALL, color, (char[]){control->key, '\0'});
    }
    float size = TEXT_ROW * column->scale, name_x = (float)column_pixels(column, 36);
    int name_length = (int)strlen(control->name);
    canvas_text(column->canvas, name_x, baseline_in(band, size), size, color, control->name,
                name_length);

    int right = column->width - margin / 2 - arrow;
    int left = max_int(right - column_pixels(column, VALUE_WIDTH - ARROW_WIDTH),
                       (int)(name_x + text_width(size, control->name, name_length)));
    Rect middle = {left + arrow, band.y, right - left - arrow, band.height};
    if (control->components > 1) {
        paint_components(column, control, middle, color);
    } else {
        centered(column, middle, TEXT_ROW, color, value);
        arrput(column->spots, ((Spot){middle, control, -1, .direction = 1}));
    }
    for (int direction = -1; direction <= 1; direction += 2) {
        Rect area = {direction < 0 ? left : right, band.y, arrow, band.height};
        centered(column, area, TEXT_ROW, can_act ? color_accent : color, direction < 0 ? "◂" : "▸");
        arrput(column->spots, ((Spot){area, control, -1, .direction = direction}));
    }

    column->y += band.height;
    column->indent += 24;
    if (!can_act && strcmp(reason.text, column->last_reason.text) != 0)
        column_paragraph(column, 11, color, reason.text);
    column->last_reason = reason;
    column->indent -= 24;
}
