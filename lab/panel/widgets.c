#include "lab/panel/widgets.h"

#include "lab/state/settings.h"

#include <stb_ds.h>
#include <string.h>

enum { ARROW_WIDTH = 20, FIELD_WIDTH = 214 };

static const Pixel color_selected = {38, 58, 86, 255};

/* A control that counts 1, 3, 10... has a logarithmic slider. */
static float share_of(const Control *control, float value, float most)
{
    return glm_clamp(control->step == 0 ? logf(value / control->min) / logf(most / control->min)
                                        : (value - control->min) / (most - control->min),
                     0, 1);
}

Message slider_value(Spot slider, int x)
{
    const Control *control = slider.control;
    float share = glm_clamp((float)(x - slider.area.x) / (float)(slider.area.width - 1), 0, 1);
    double value = control->step == 0 ? control->min * powf(slider.most / control->min, share)
                                      : control->min + share * (slider.most - control->min);
    double grain = control->step == 0 ? pow(10, floor(log10(value)) - 1) : control->step / 10;
    value = fmin(fmax(round(value / grain) * grain, control->min), slider.most);
    if (control->kind == CONTROL_INTEGER)
        return control->allows_all && share == 1 ? message("all") : message("%.0f", value);
    Message text = {""};
    for (int i = 0; i < control->components; i++)
        message_add(&text, "%s%.5g", i ? "," : "",
                    i == slider.component ? value : control->numbers[i]);
    return text;
}

static void paint_slider(Painter *painter, const Item *item, Rect area, int component,
                         const char *text, Pixel color)
{
    const Control *control = item->control;
    float value =
        control->kind == CONTROL_INTEGER ? (float)*control->integer : control->numbers[component];
    Rect track = inset(painter, area, 2), filled = track;
    filled.width = item->most > control->min
                       ? (int)((float)track.width * share_of(control, value, item->most))
                       : 0;
    bitmap_fill(painter->bitmap, track, color_raised);
    bitmap_fill(painter->bitmap, filled, color_filled);
    bool marked = control->components > 1 && painter->selected.control == control &&
                  painter->selected.component == component;
    centered(painter, area, TEXT_ROW, marked ? color_warning : color, text);
    if (item->most > control->min)
        arrput(painter->spots, ((Spot){area, control, component, .most = item->most}));
}

static void paint_components(Painter *painter, const Item *item, Rect area, Pixel color)
{
    const Control *control = item->control;
    const float *c = control->numbers;
    int count = control->components;
    if (control->kind == CONTROL_COLOR) {
        Rect swatch = {area.x, area.y, painter_pixels(painter, 30), area.height};
        paint_swatch(painter, inset(painter, swatch, 2),
                     pixel_from_color((vec4s){{c[0], c[1], c[2], count == 4 ? c[3] : 1}}));
        area.x += swatch.width;
        area.width -= swatch.width;
    }
    for (int i = 0; i < count; i++)
        paint_slider(
            painter, item,
            (Rect){area.x + area.width * i / count, area.y, area.width / count, area.height}, i,
            message("%.3g", c[i]).text, color);
}

static void paint_checkbox(Painter *painter, const Item *item, Rect field, Pixel color)
{
    Rect box = inset(painter, (Rect){field.x, field.y, field.height, field.height}, 3);
    bitmap_fill(painter->bitmap, box, color_dim);
    bitmap_fill(painter->bitmap, inset(painter, box, 1), color_panel);
    if (*item->control->toggle)
        bitmap_fill(painter->bitmap, inset(painter, box, 3),
                    item->detail[0] ? color : color_accent);
    centered(painter, (Rect){field.x + field.height, field.y, 3 * field.height / 2, field.height},
             TEXT_ROW, color, item->text);
    arrput(painter->spots, ((Spot){field, item->control, -1, .direction = 1}));
}

/* Arrows at both ends step the value. */
static Rect paint_arrows(Painter *painter, const Control *control, Rect field, Pixel color)
{
    int arrow = painter_pixels(painter, ARROW_WIDTH);
    for (int direction = -1; direction <= 1; direction += 2) {
        Rect area = {direction < 0 ? field.x : field.x + field.width - arrow, field.y, arrow,
                     field.height};
        centered(painter, area, TEXT_ROW, color, direction < 0 ? "◂" : "▸");
        arrput(painter->spots, ((Spot){area, control, -1, .direction = direction}));
    }
    return (Rect){field.x + arrow, field.y, field.width - 2 * arrow, field.height};
}

static void paint_field(Painter *painter, const Item *item, Rect field, Pixel color)
{
    const Control *control = item->control;
    if (control->kind == CONTROL_TOGGLE) {
        paint_checkbox(painter, item, field, color);
    } else if (control->components > 1) {
        paint_components(painter, item, field, color);
    } else {
        field = paint_arrows(painter, control, field, item->detail[0] ? color : color_accent);
        bool listed = control->kind == CONTROL_CHOICE;
        if (!listed && !is_file(control) && !(control->flags & IS_STEP)) {
            paint_slider(painter, item, field, 0, item->text, color);
            return;
        }
        bitmap_fill(painter->bitmap, inset(painter, field, 2), listed ? color_raised : (Pixel){0});
        centered(painter, inset(painter, field, 3), TEXT_ROW, color,
                 message("%s%s", item->text, listed ? " ▾" : "").text);
        arrput(painter->spots,
               ((Spot){field, control, -1, .direction = !listed, .opens_list = listed}));
    }
}

void paint_row(Painter *painter, const Item *item, const Item *above)
{
    const Control *control = item->control;
    bool can_act = !item->detail[0];
    paint_space(painter, above && above->kind != ITEM_ROW && above->kind != ITEM_SECTION ? 5 : 0);
    Pixel color = can_act ? color_text : color_faint;
    Rect band = {0, painter->y, painter->width, painter_pixels(painter, ROW_HEIGHT)};
    if (painter->selected.control == control) {
        bitmap_fill(painter->bitmap, band, color_selected);
        painter->selected.area = band;
    }
    arrput(painter->spots, ((Spot){.area = band, .control = control, .component = -1}));

    Rect key = {painter_pixels(painter, MARGIN - 2), band.y, band.height, band.height};
    if (control->key) {
        bitmap_fill(painter->bitmap, inset(painter, key, 2), color_raised);
        centered(painter, key, TEXT_SMALL, color, (char[]){control->key, '\0'});
        arrput(painter->spots, ((Spot){key, control, -1, .key = control->key}));
    }
    float size = TEXT_ROW * painter->scale, name_x = (float)painter_pixels(painter, 36);
    int name_length = (int)strlen(control->name),
        right = painter->width - painter_pixels(painter, 6);
    bitmap_text(painter->bitmap, name_x, baseline_in(band, size), size, color, control->name,
                name_length);
    int left = max_int(right - painter_pixels(painter, FIELD_WIDTH),
                       (int)(name_x + text_width(size, control->name, name_length)));
    paint_field(painter, item, (Rect){left, band.y, right - left, band.height}, color);

    painter->y += band.height;
    painter->indent += 24;
    if (!can_act && !(above && strcmp(item->detail, above->detail) == 0)) /* once for a run */
        paint_paragraph(painter, 11, color, item->detail);
    painter->indent -= 24;
}

void paint_action(Painter *painter, const Item *item, bool is_first)
{
    int height = painter_pixels(painter, 26), gap = painter_pixels(painter, 6);
    if (is_first) {
        painter->action_x = painter_pixels(painter, MARGIN);
        painter->y += gap + height;
    }
    int width = (int)text_width(TEXT_ROW * painter->scale, item->text, (int)strlen(item->text));
    Rect area = {painter->action_x, painter->y - height, width + 4 * gap, height};
    bitmap_fill(painter->bitmap, area, color_accent);
    if (!item->is_on)
        bitmap_fill(painter->bitmap, inset(painter, area, 1), color_raised);
    centered(painter, area, TEXT_ROW, item->is_on ? color_panel : color_text, item->text);
    arrput(painter->spots, ((Spot){.area = area, .key = item->key}));
    painter->action_x += area.width + gap;
}

void paint_option(Painter *painter, const Item *item)
{
    paint_space(painter, 3);
    int side = painter_pixels(painter, 14);
    Rect box = {painter_pixels(painter, MARGIN), painter->y + painter_pixels(painter, 1), side,
                side};
    bitmap_fill(painter->bitmap, box, color_dim);
    bitmap_fill(painter->bitmap, inset(painter, box, 1), color_panel);
    if (item->is_on)
        bitmap_fill(painter->bitmap, inset(painter, box, 3), color_accent);
    painter->indent += 22;
    Rect band = paint_paragraph(painter, TEXT_SMALL, color_text, item->text);
    arrput(painter->spots, ((Spot){band, item->sets, -1, .value = item->detail}));
}

void paint_open_list(Painter *painter, Spot field, int height)
{
    const Control *control = field.control;
    int count = 0, arrow = painter_pixels(painter, ARROW_WIDTH);
    while (control->choices[count].name)
        count++;
    Rect line = {field.area.x - arrow, field.area.y + field.area.height,
                 field.area.width + 2 * arrow,
                 min_int(field.area.height, height / max_int(count, 1))};
    line.y = min_int(line.y, height - count * line.height);
    bitmap_fill(painter->bitmap,
                inset(painter, (Rect){line.x, line.y, line.width, count * line.height}, -1),
                color_accent);
    for (const Choice *choice = control->choices; choice->name; choice++, line.y += line.height) {
        bitmap_fill(painter->bitmap, line,
                    choice->value == *control->choice ? color_filled : color_raised);
        centered(painter, line, TEXT_ROW, color_text, choice->name);
        arrput(painter->spots, ((Spot){line, control, -1, .value = choice->name}));
    }
}
