#include "inspector/file/records.h"

#include "load/allocate.h"

#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_TEXT = 4096,
    MOST_RECORDS_OF_A_KIND = 8 * MAX_CAPTURE_DRAWS,
    FARTHEST_VIEWPORT = 1 << 20
};

static bool within(int value, int least, int most)
{
    return value >= least && value <= most;
}

static bool spend(Capture *capture, size_t bytes)
{
    return capture_spend(capture, bytes, &(Message){""});
}

/* The rest of the record. */
static char *read_text(Stream *stream)
{
    size_t length = stream->left < LONGEST_TEXT ? stream->left : LONGEST_TEXT;
    char *text = allocate(length + 1, 1);
    move_bytes(stream, text, length);
    return text;
}

bool read_call(Stream *stream, Capture *capture)
{
    CapturedCall call = {0};
    MOVE_INTEGER(stream, call.draw);
    MOVE_WORD(stream, call.error);
    call.draw = within(call.draw, 1, MAX_CAPTURE_DRAWS) ? call.draw : 0;
    call.text = read_text(stream);
    char *newline = strchr(call.text, '\n');
    if (newline) {
        *newline = '\0';
        call.stack = newline[1] ? newline + 1 : NULL;
    }
    capture_add_call(capture, call);
    free(call.text);
    return true;
}

bool add_pass(Capture *capture, Pass pass)
{
    bool valid = within(pass.width, 1, MAX_CAPTURE_SIDE) &&
                 within(pass.height, 1, MAX_CAPTURE_SIDE) && within(pass.depth_bits, 0, 32) &&
                 within(pass.stencil_bits, 0, 32) && within(pass.subpixel_bits, 0, 32) &&
                 pass.color_kind <= COLOR_INTEGER;
    for (int i = 0; i < COUNT(pass.color_bits); i++)
        valid = valid && within(pass.color_bits[i], 0, 32);
    arrput(capture->passes, pass);
    return valid && arrlen(capture->passes) <= MOST_RECORDS_OF_A_KIND;
}

bool read_pixels_of(Stream *stream, Capture *capture, Picture *picture, bool as_halves)
{
    if (!within(picture->width, 1, MAX_CAPTURE_SIDE) ||
        !within(picture->height, 1, MAX_CAPTURE_SIDE))
        return false;
    size_t count = (size_t)picture->width * (size_t)picture->height;
    size_t size = count * (as_halves ? sizeof(HalfPixel) : sizeof(Pixel));
    if (size > stream->left || colors_exist(picture->colors))
        return false;
    picture->colors = colors_allocate(count, as_halves);
    move_colors(stream, picture->colors, count);

    /* Pictures have an allowance of their own, so that no recorder's limit is stricter here. */
    return spend(capture, size / 4);
}

static bool read_picture(Stream *stream, Capture *capture, Picture *picture)
{
    if (colors_exist(picture->colors))
        return false;
    MOVE_INTEGER(stream, picture->width);
    MOVE_INTEGER(stream, picture->height);
    uint32_t channel_size = move_word(stream, 0);
    return (channel_size == 1 || channel_size == 2) &&
           read_pixels_of(stream, capture, picture, channel_size == 2);
}

bool event_fits(const Event *event, const Pass *pass)
{
    Rect box = event->box;
    return within(box.x, 0, pass->width) && within(box.width, 0, pass->width - box.x) &&
           within(box.y, 0, pass->height) && within(box.height, 0, pass->height - box.y) &&
           (event->kind != EVENT_DRAW || within(event->draw, 1, MAX_CAPTURE_DRAWS));
}

bool read_counts(Stream *stream, Event *event, bool as_halves)
{
    size_t pixels = (size_t)event->box.width * (size_t)event->box.height;
    if (pixels == 0 || pixels > stream->left)
        return pixels == 0;
    event->counts = allocate(pixels, 1);
    move_bytes(stream, event->counts, pixels);
    uint64_t count = 0; /* summed here, as it may be more than a size_t of 32 bits holds */
    for (size_t i = 0; i < pixels; i++)
        count += (uint64_t)fragments_kept(event->counts[i]);
    if (count * ((as_halves ? sizeof(HalfPixel) : sizeof(Pixel)) + sizeof *event->depths) >
        stream->left)
        return false;
    event_index_rows(event);
    event->colors = colors_allocate((size_t)count, as_halves);
    event->depths = reallocate(NULL, (size_t)count, sizeof *event->depths);
    return true;
}

bool add_event(Capture *capture, Event event)
{
    Pass *pass = &arrlast(capture->passes);
    return capture_add_event(capture, pass, event, &(Message){""}) &&
           arrlen(pass->events) <= MOST_RECORDS_OF_A_KIND;
}

static int clamped(int value, int least, int most)
{
    return max_int(least, min_int(value, most));
}

static bool read_event(Stream *stream, Capture *capture, const Pass *pass)
{
    Event event = {.primitive = -1};
    move_event(stream, &event);
    uint32_t channel_size = move_word(stream, 0);
    if (event.kind > EVENT_COPY || event.unread >= UNREAD_COUNT || !event_fits(&event, pass) ||
        channel_size > (event.kind == EVENT_DRAW ? 2 : 0))
        return false;
    Rect view = event.viewport;
    event.viewport = (Rect){clamped(view.x, -FARTHEST_VIEWPORT, FARTHEST_VIEWPORT),
                            clamped(view.y, -FARTHEST_VIEWPORT, FARTHEST_VIEWPORT),
                            clamped(view.width, 0, FARTHEST_VIEWPORT),
                            clamped(view.height, 0, FARTHEST_VIEWPORT)};
    event.draw = event.kind == EVENT_DRAW ? event.draw : 0;
    if (channel_size && !read_counts(stream, &event, channel_size == 2)) {
        event_free(&event);
        return false;
    }
    size_t count = event_fragment_count(&event);
    move_colors(stream, event.colors, count);
    move_bytes(stream, event.depths, count * sizeof *event.depths);
    return add_event(capture, event);
}

static bool read_pass_record(uint32_t tag, Stream *stream, Capture *capture)
{
    if (!capture->passes)
        return false;
    Pass *pass = &arrlast(capture->passes);
    if (tag == TAG("EVNT"))
        return read_event(stream, capture, pass);
    if (tag == TAG("PIXL"))
        return read_picture(stream, capture, &pass->after);
    return read_picture(stream, capture, &pass->before) && pass->before.width == pass->width &&
           pass->before.height == pass->height;
}

bool read_version_2_record(uint32_t tag, Stream *stream, Capture *capture)
{
    if (tag == TAG("EVNT") || tag == TAG("FROM") || tag == TAG("PIXL"))
        return read_pass_record(tag, stream, capture);
    if (tag == TAG("CALL"))
        return read_call(stream, capture);
    if (tag == TAG("PAGE"))
        return read_picture(stream, capture, &capture->page);
    if (tag == TAG("TEXL"))
        return capture->textures &&
               read_picture(stream, capture, &arrlast(capture->textures).texels);
    if (tag == TAG("INFO")) {
        move_info(stream, capture);
        return capture->source < FROM_DEMO;
    }
    if (tag == TAG("PASS")) {
        Pass pass = {0};
        move_pass(stream, &pass);
        return add_pass(capture, pass);
    }
    if (tag == TAG("TXTR")) {
        Texture texture = {0};
        move_texture(stream, &texture);
        arrput(capture->textures, texture);
    } else if (tag == TAG("OBJT")) {
        arrput(capture->objects, read_text(stream));
    }
    return max_int((int)arrlen(capture->textures), (int)arrlen(capture->objects)) <=
           MOST_RECORDS_OF_A_KIND;
}
