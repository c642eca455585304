#include "lab/viewer/narrator.h"

#include "extra/read_back.h"
#include "inspector/simulate/blend.h"

#include <stb_ds.h>
#include <string.h>

static bool read_frame(Renderer *renderer, Image *pixels)
{
    if (!renderer_bind_frame(renderer, &(Message){""}))
        return false;
    read_pixels((Rect){0, 0, renderer->width, renderer->height}, pixels);
    return true;
}

void narrator_expect_change(Narrator *narrator, CallList *calls, Renderer *renderer)
{
    /* Several changes between two frames have their calls compared as one, and no pixels. */
    image_free(&narrator->pixels_before);
    if (narrator->change_expected)
        return;
    narrator->change_expected = true;
    calls_free(&narrator->calls_before);
    narrator->calls_before = *calls;
    *calls = (CallList){.brief = true, .draws = calls->draws};
    if (renderer)
        read_frame(renderer, &narrator->pixels_before);
}

static void say_if_nothing_changed(Narrator *narrator, Renderer *renderer)
{
    const Image *before = &narrator->pixels_before;
    Image now = {0};
    if (before->pixels && read_frame(renderer, &now) && now.width == before->width &&
        now.height == before->height) {
        bool color = false, alpha = false;
        for (int i = 0; i < now.width * now.height && !color; i++) {
            color = pixel_difference(now.pixels[i], before->pixels[i]) > 0;
            alpha = alpha || now.pixels[i].a != before->pixels[i].a;
        }
        if (!color)
            message_add(&narrator->notice, "%s",
                        alpha ? "\nThat changed only alpha, which the alpha view (V) shows."
                              : "\nThat changed no pixel's colour, seen from here.");
    }
    image_free(&now);
    image_free(&narrator->pixels_before);
}

static int count_lines(const CallList *list, const char *text)
{
    int count = 0;
    for (int i = 0; i < arrlen(list->lines); i++)
        count += list->lines[i].change != LINE_GONE && strcmp(list->lines[i].text, text) == 0;
    return count;
}

static Message draw_order(const CallList *list)
{
    Message order = {""};
    const char *last = NULL;
    for (const CallLine *line = list->lines; line < list->lines + arrlen(list->lines); line++)
        if (line->name && line->name != last && line->change != LINE_GONE) {
            message_add(&order, "%s%s", last ? ", " : "// in the order: ", line->name);
            last = line->name;
        }
    return order;
}

/* Three lines at most, with those that set a uniform or a texture last in the queue. Where draws
 * moved or are others, so is much around them, and only what is new or lost is worth quoting. */
static Message quote_changes(const CallList *now, const CallList *before, bool other_scene)
{
    Message order = draw_order(now), quote = {""};
    bool moved = now->draws == before->draws && strcmp(order.text, draw_order(before).text) != 0;
    int room = moved ? 2 : 3;
    for (int minor = 0; minor <= !(moved || other_scene); minor++)
        for (const CallLine *line = now->lines; line < now->lines + arrlen(now->lines) && room > 0;
             line++) {
            if (line->change == LINE_SAME || line->draw || line->name || line->minor != minor)
                continue;
            Message text = call_line_text(line);
            bool only_moved =
                moved && count_lines(now, line->text) == count_lines(before, line->text);
            if (only_moved || strstr(quote.text, text.text))
                continue;
            message_add(&quote, "%s%s", quote.text[0] ? "\n" : "", text.text);
            room--;
        }
    if (moved)
        message_add(&quote, "%s%s", quote.text[0] ? "\n" : "", order.text);
    return quote;
}

void narrator_compare(Narrator *narrator, CallList *calls, Renderer *renderer)
{
    const CallList *before = &narrator->calls_before;
    bool other_scene = narrator->step_changed && calls->draws != before->draws;
    if (narrator->change_expected)
        narrator->other_scene = other_scene;
    narrator->step_changed = false;

    if (calls->lines && before->lines && !narrator->other_scene)
        calls_mark_changes(calls, before);
    for (int i = 0; i < arrlen(calls->lines) && before->lines && narrator->other_scene; i++)
        if (!calls->lines[i].draw && !calls->lines[i].minor &&
            count_lines(before, calls->lines[i].text) == 0)
            calls->lines[i].change = LINE_CHANGED;

    /* The list may be scrolled out of sight, so the notice quotes it. */
    if (narrator->change_expected) {
        narrator->changed_calls = quote_changes(calls, before, narrator->other_scene);
        if (narrator->changed_calls.text[0])
            message_add(&narrator->notice, "%s%s", narrator->notice.text[0] ? "\n" : "",
                        narrator->changed_calls.text);
    }
    say_if_nothing_changed(narrator, renderer);
    narrator->change_expected = false;
}
