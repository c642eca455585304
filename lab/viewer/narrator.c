#include "lab/viewer/narrator.h"

#include "inspector/explain/blend.h"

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

/* The list may be scrolled out of sight, so the notice quotes it: a few changed lines, with those
 * that set a uniform or a texture last in the queue. */
static void quote_changed_calls(Message *notice, const CallLine *lines)
{
    int room = 3;
    for (int minor = 0; minor <= 1; minor++)
        for (int i = 0; i < arrlen(lines) && room > 0; i++) {
            Message text = call_line_text(&lines[i]);
            if (lines[i].change == LINE_SAME || lines[i].draw || lines[i].minor != minor ||
                strstr(notice->text, text.text))
                continue;
            message_add(notice, "%s%s", notice->text[0] ? "\n" : "", text.text);
            room--;
        }
}

void narrator_compare(Narrator *narrator, CallList *calls, Renderer *renderer)
{
    /* Between two steps with different scenes, the differences would only mislead. */
    if (narrator->step_changed && calls->draws != narrator->calls_before.draws)
        calls_free(&narrator->calls_before);
    narrator->step_changed = false;
    if (calls->lines && narrator->calls_before.lines)
        calls_mark_changes(calls, &narrator->calls_before);
    if (narrator->change_expected)
        quote_changed_calls(&narrator->notice, calls->lines);
    say_if_nothing_changed(narrator, renderer);
    narrator->change_expected = false;
}
