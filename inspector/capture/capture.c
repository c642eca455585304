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
            total += *count++;
        event->row_starts[y + 1] = total;
    }
    return total;
}

void event_free(Event *event)
{
    free(event->counts);
    free(event->fragments);
    free(event->row_starts);
}

bool capture_add_event(Capture *capture, Pass *pass, Event event, Message *error)
{
    arrput(pass->events, event);
    capture->bytes += sizeof event;
    if (event.counts)
        capture->bytes += (size_t)event.box.width * (size_t)event.box.height +
                          event.row_starts[event.box.height] * sizeof(Fragment);
    return capture->bytes >> 20 < MAX_CAPTURE_MEGABYTES ||
           fail(error, "the frame's fragments take over %d MB, the limit; try a smaller picture",
                MAX_CAPTURE_MEGABYTES);
}

void capture_add_call(Capture *capture, CapturedCall call)
{
    if (arrlen(capture->calls) > MAX_CAPTURE_CALLS)
        return;
    call.text = copy_text(call.text, strlen(call.text));
    call.origin = call.origin ? copy_text(call.origin, strlen(call.origin)) : NULL;
    arrput(capture->calls, call);
}

void capture_free(Capture *capture)
{
    for (Pass *pass = capture->passes; pass && pass < capture->passes + arrlen(capture->passes);
         pass++) {
        for (int i = 0; i < arrlen(pass->events); i++)
            event_free(&pass->events[i]);
        arrfree(pass->events);
        image_free(&pass->before);
        image_free(&pass->after);
    }
    for (int i = 0; i < arrlen(capture->calls); i++) {
        free(capture->calls[i].text);
        free(capture->calls[i].origin);
    }
    arrfree(capture->passes);
    arrfree(capture->calls);
    *capture = (Capture){0};
}

Event clear_event(const Pass *pass, GLbitfield mask, const GlState *state)
{
    Rect whole = {0, 0, pass->width, pass->height};
    return (Event){.clears = mask,
                   .state = *state,
                   .box = state->scissor ? rect_intersection(whole, state->scissor_box) : whole};
}
