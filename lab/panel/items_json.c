#include "lab/panel/items_json.h"

#include "lab/state/values.h"
#include "lab/viewer/pacer.h"

#include <stb_ds.h>

static void put_pixels(JsonWriter *json, const Pixel *pixels, int width, int height)
{
    json_put_integer(json, "pixels", (long long)(uintptr_t)pixels);
    json_put_integer(json, "width", width);
    json_put_integer(json, "height", height);
}

static void put_slice(JsonWriter *json, const Slice *slice)
{
    SliceLabel labels[MAX_SLICE_MARKS];
    put_pixels(json, slice->pixels, SLICE_WIDTH, SLICE_HEIGHT);
    json_open(json, "labels", '[');
    for (int i = 0, count = slice_labels(slice, labels); i < count; i++) {
        json_open(json, NULL, '{');
        json_put_integer(json, "x", labels[i].box.x);
        json_put_integer(json, "y", labels[i].box.y);
        json_put_text(json, "text", labels[i].text);
        json_put_bool(json, "rejected", labels[i].rejected);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void put_item(JsonWriter *json, const Item *item)
{
    static const char *const kinds[] = {"section",   "title",  "button", "text",     "swatch",
                                        "row",       "call",   "legend", "key-help", "slice",
                                        "magnifier", "action", "option", "code",     "link"};
    static const char *const tones[] = {"plain", "dim", "faint", "accent", "warning"};
    static const char *const sizes[] = {"small", "tiny", "row", "body"};
    Pixel c = item->color;
    json_put_text(json, "kind", kinds[item->kind]);
    json_put_text(json, "style",
                  message("tone-%s size-%s%s%s", tones[item->tone], sizes[item->size],
                          item->apart ? " apart" : "", item->indented ? " indented" : "")
                      .text);
    json_put_text(json, "text", item->text);
    json_put_text(json, "detail", item->detail);
    json_put_text(json, "color", message("#%02x%02x%02x%02x", c.r, c.g, c.b, c.a).text);
    json_put_text(json, "key", (char[]){(char)item->key, '\0'});
    json_put_integer(json, "draw", item->draw);
    json_put_bool(json, "isOn", item->is_on);
    if (item->sets)
        json_put_text(json, "sets", item->sets->name);
    if (item->slice)
        put_slice(json, item->slice);
    if (item->pixels)
        put_pixels(json, item->pixels, MAGNIFIER_SIDE, MAGNIFIER_SIDE);
    if (!item->control)
        return;
    json_open(json, "control", '{');
    control_describe(json, item->control);
    json_put_text(json, "value", value_text(item->control).text);
    json_put_number(json, "most", item->most, 7);
    json_close(json, '}');
}

void items_put_json(JsonWriter *json, const char *key, const Items *items)
{
    json_open(json, key, '[');
    for (int i = 0; i < arrlen(items->list); i++) {
        json_open(json, NULL, '{');
        put_item(json, &items->list[i]);
        json_close(json, '}');
    }
    json_close(json, ']');
}
