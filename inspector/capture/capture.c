#include "inspector/capture/capture.h"

#include "load/allocate.h"

#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

size_t event_index_rows(Event *event)
{
    size_t total = 0;
    const uint8_t *count = event->counts;
    event->row_starts = allocate((size_t)event->box.height + 1, sizeof(size_t));
    for (int y = 0; y < event->box.height; y++) {
        for (int x = 0; x < event->box.width; x++)
            total += (size_t)fragments_kept(*count++);
        event->row_starts[y + 1] = total;
    }
    return total;
}

void event_free(Event *event)
{
    free(event->counts);
    colors_free(&event->colors);
    free(event->depths);
    free(event->row_starts);
}

bool capture_spend(Capture *capture, size_t bytes, Message *error)
{
    capture->bytes += bytes;
    return capture->bytes >> 20 < MAX_CAPTURE_MEGABYTES ||
           fail(error, "the frame's fragments take over %d MB, the limit; try a smaller picture",
                MAX_CAPTURE_MEGABYTES);
}

bool capture_add_event(Capture *capture, Pass *pass, Event event, Message *error)
{
    arrput(pass->events, event);
    size_t pixels = event.counts ? (size_t)event.box.width * (size_t)event.box.height : 0;
    size_t count = event_fragment_count(&event);
    return capture_spend(
        capture, pixels + colors_size(event.colors, count) + count * sizeof *event.depths, error);
}

void capture_add_call(Capture *capture, CapturedCall call)
{
    if (arrlen(capture->calls) > MAX_CAPTURE_CALLS)
        return;
    call.text = copy_text(call.text, strlen(call.text));
    call.stack = call.stack ? copy_text(call.stack, strlen(call.stack)) : NULL;
    arrput(capture->calls, call);
}

void capture_free(Capture *capture)
{
    for (Pass *pass = capture->passes; pass && pass < capture->passes + arrlen(capture->passes);
         pass++) {
        for (int i = 0; i < arrlen(pass->events); i++)
            event_free(&pass->events[i]);
        arrfree(pass->events);
        colors_free(&pass->before.colors);
        colors_free(&pass->after.colors);
    }
    for (int i = 0; i < arrlen(capture->calls); i++) {
        free(capture->calls[i].text);
        free(capture->calls[i].stack);
    }
    for (int i = 0; i < arrlen(capture->textures); i++)
        colors_free(&capture->textures[i].texels.colors);
    for (int i = 0; i < arrlen(capture->objects); i++)
        free(capture->objects[i]);
    colors_free(&capture->page.colors);
    arrfree(capture->textures);
    arrfree(capture->objects);
    arrfree(capture->passes);
    arrfree(capture->calls);
    *capture = (Capture){0};
}

Event clear_event(const Pass *pass, GLbitfield mask, const GlState *state)
{
    Rect whole = {0, 0, pass->width, pass->height};
    return (Event){.kind = EVENT_CLEAR,
                   .buffers = mask,
                   .state = *state,
                   .box = state->scissor ? rect_intersection(whole, state->scissor_box) : whole};
}

Message object_fact(const Capture *capture, int object, const char *key)
{
    size_t key_length = strlen(key);
    const char *line =
        object > 0 && object <= arrlen(capture->objects) ? capture->objects[object - 1] : "";
    while (*line) {
        size_t length = strcspn(line, "\n");
        if (strncmp(line, key, key_length) == 0 && line[key_length] == '=')
            return printable(
                message("%.*s", (int)(length - key_length - 1), line + key_length + 1).text);
        line += length + (line[length] == '\n');
    }
    return (Message){""};
}
