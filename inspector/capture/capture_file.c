#include "inspector/capture/capture_file.h"

#include "load/allocate.h"

#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

#define MAGIC "BLENDCAP"
#define TAG(a, b, c, d)                                                                            \
    ((uint32_t)(a) | (uint32_t)(b) << 8 | (uint32_t)(c) << 16 | (uint32_t)(d) << 24)

enum { VERSION = 1 };
enum {
    TAG_INFO = TAG('I', 'N', 'F', 'O'),
    TAG_CALL = TAG('C', 'A', 'L', 'L'),
    TAG_PASS = TAG('P', 'A', 'S', 'S'),
    TAG_BEFORE = TAG('F', 'R', 'O', 'M'),
    TAG_AFTER = TAG('P', 'I', 'X', 'L'),
    TAG_EVENT = TAG('E', 'V', 'N', 'T'),
    TAG_END = TAG('E', 'N', 'D', ' '),
};

/* One list of fields serves both ways: each is written if there is an output, and read if not. */
typedef struct {
    char **output;
    const char *at, *end;
    bool ran_out;
} Stream;

static void move_bytes(Stream *stream, void *bytes, size_t size)
{
    if (size == 0)
        return;
    if (stream->output) {
        memcpy(arraddnptr(*stream->output, size), bytes, size);
    } else if (size <= (size_t)(stream->end - stream->at)) {
        memcpy(bytes, stream->at, size);
        stream->at += size;
    } else {
        stream->ran_out = true;
    }
}

static uint32_t word(Stream *stream, uint32_t value)
{
    uint8_t b[4] = {value, value >> 8, value >> 16, value >> 24};
    move_bytes(stream, b, sizeof b);
    return TAG(b[0], b[1], b[2], b[3]);
}

#define WORD(field) ((field) = word(stream, field))
#define INTEGER(field) ((field) = (int)word(stream, (uint32_t)(field)))

static void move_fractions(Stream *stream, float *values, int count)
{
    for (int i = 0; i < count; i++) {
        uint32_t bits;
        memcpy(&bits, &values[i], sizeof bits);
        WORD(bits);
        memcpy(&values[i], &bits, sizeof bits);
        values[i] = values[i] > 0 ? fminf(values[i], 1) : 0;
    }
}

static void move_event(Stream *stream, Event *event)
{
    Blend *blend = &event->state.blend;
    WORD(event->clears), INTEGER(event->draw), WORD(event->mode), WORD(event->traits);
    INTEGER(event->box.x), INTEGER(event->box.y), INTEGER(event->box.width),
        INTEGER(event->box.height);
    WORD(blend->enabled), WORD(blend->src_rgb), WORD(blend->dst_rgb), WORD(blend->src_alpha);
    WORD(blend->dst_alpha), WORD(blend->equation_rgb), WORD(blend->equation_alpha);
    for (int i = 0; i < 4; i++)
        WORD(blend->writes[i]);
    WORD(event->state.depth.test), WORD(event->state.depth.write), WORD(event->state.depth.func);
    move_fractions(stream, blend->constant.raw, 4);
    move_fractions(stream, event->state.clear_color.raw, 4);
    move_fractions(stream, &event->state.clear_depth, 1);
}

static void move_fragments(Stream *stream, Fragment *fragments, size_t count)
{
    for (Fragment *f = fragments; f < fragments + count; f++) {
        move_bytes(stream, &f->source, sizeof f->source);
        uint32_t packed = word(stream, f->depth | (uint32_t)f->back << 24);
        f->depth = packed & DEPTH_FAR;
        f->back = packed >> 24 & 1;
    }
}

static void move_pass(Stream *stream, Pass *pass)
{
    INTEGER(pass->width), INTEGER(pass->height), INTEGER(pass->depth_bits);
    INTEGER(pass->subpixel_bits), INTEGER(pass->samples), WORD(pass->traits);
}

static size_t area(int width, int height)
{
    return (size_t)width * (size_t)height;
}

/* Writing. A record's length is filled in when the next begins. */

static void begin_record(Stream *stream, uint32_t tag, size_t *length_at)
{
    size_t size = arrlenu(*stream->output);
    for (int i = 0; i < 4 && *length_at && size; i++)
        (*stream->output)[*length_at + i] = (char)((size - *length_at - 4) >> 8 * i);
    word(stream, tag);
    word(stream, 0);
    *length_at = size + 4;
}

static void write_pass(Stream *stream, Pass pass, size_t *length_at)
{
    begin_record(stream, TAG_PASS, length_at);
    move_pass(stream, &pass);
    for (int after = 0; after <= 1; after++) {
        Pixel *pixels = after ? pass.after.pixels : pass.before.pixels;
        if (!pixels)
            continue;
        begin_record(stream, after ? TAG_AFTER : TAG_BEFORE, length_at);
        move_bytes(stream, pixels, area(pass.width, pass.height) * sizeof *pixels);
    }
    for (int i = 0; i < arrlen(pass.events); i++) {
        Event event = pass.events[i];
        begin_record(stream, TAG_EVENT, length_at);
        move_event(stream, &event);
        if (!event.counts)
            continue;
        move_bytes(stream, event.counts, area(event.box.width, event.box.height));
        move_fragments(stream, event.fragments, event.row_starts[event.box.height]);
    }
}

char *capture_encode(const Capture *capture)
{
    char *output = NULL;
    Stream *stream = &(Stream){.output = &output};
    size_t length_at = 0;
    move_bytes(stream, MAGIC, strlen(MAGIC));
    word(stream, VERSION);
    begin_record(stream, TAG_INFO, &length_at);
    word(stream, capture->from_web);
    for (int i = 0; i < arrlen(capture->calls); i++) {
        begin_record(stream, TAG_CALL, &length_at);
        word(stream, (uint32_t)capture->calls[i].draw);
        word(stream, capture->calls[i].error);
        move_bytes(stream, capture->calls[i].text, strlen(capture->calls[i].text));
    }
    for (int i = 0; i < arrlen(capture->passes); i++)
        write_pass(stream, capture->passes[i], &length_at);
    begin_record(stream, TAG_END, &length_at);
    return output;
}

/* Reading. Nothing in the file is trusted, and no more is allocated than the file's own size. */

static size_t left(const Stream *stream)
{
    return (size_t)(stream->end - stream->at);
}

static void read_call(Stream *stream, Capture *capture)
{
    CapturedCall call = {0};
    INTEGER(call.draw), WORD(call.error);
    Message text =
        message("%.*s", (int)(left(stream) < sizeof text ? left(stream) : sizeof text), stream->at);
    char *newline = strchr(text.text, '\n');
    if (newline)
        *newline = '\0';
    Message origin = printable(newline ? newline + 1 : "");
    call.draw = call.draw > 0 && call.draw <= MAX_CAPTURE_DRAWS ? call.draw : 0;
    call.text = text.text;
    call.origin = origin.text[0] ? origin.text : NULL;
    capture_add_call(capture, call);
}

static bool read_pass(Stream *stream, Capture *capture)
{
    Pass pass = {0};
    move_pass(stream, &pass);
    arrput(capture->passes, pass);
    return min_int(pass.width, pass.height) > 0 &&
           max_int(pass.width, pass.height) <= MAX_CAPTURE_SIDE && pass.depth_bits >= 0 &&
           pass.depth_bits <= 32 && pass.subpixel_bits >= 0 && pass.subpixel_bits <= 32;
}

static bool read_image(Stream *stream, const Pass *pass, Image *image)
{
    if (left(stream) != area(pass->width, pass->height) * sizeof(Pixel))
        return false;
    image_reshape(image, pass->width, pass->height);
    move_bytes(stream, image->pixels, left(stream));
    return true;
}

static bool read_event(Stream *stream, Capture *capture, Pass *pass)
{
    Event event = {.primitive = -1};
    move_event(stream, &event);
    event.traits &= ~(unsigned)(WAS_CULLED | WAS_DISCARDED);
    Rect box = event.box;
    if (min_int(min_int(box.x, box.y), min_int(box.width, box.height)) < 0 ||
        box.width > pass->width - box.x || box.height > pass->height - box.y ||
        (!event.clears && (event.draw < 1 || event.draw > MAX_CAPTURE_DRAWS)))
        return false;
    size_t pixels = event.clears ? 0 : area(box.width, box.height);
    if (pixels > left(stream))
        return false;
    if (pixels > 0) {
        move_bytes(stream, event.counts = allocate(pixels, 1), pixels);
        size_t count = event_index_rows(&event);
        stream->ran_out |= count > left(stream) / 8;
        event.fragments = allocate(stream->ran_out ? 0 : count, sizeof(Fragment));
        move_fragments(stream, event.fragments, stream->ran_out ? 0 : count);
    }
    return capture_add_event(capture, pass, event, &(Message){""}) &&
           arrlen(pass->events) <= 2 * MAX_CAPTURE_DRAWS;
}

/* Records of other kinds are passed over. */
static bool read_record(uint32_t tag, Stream *stream, Capture *capture)
{
    Pass *pass = capture->passes ? &arrlast(capture->passes) : NULL;
    if (tag == TAG_INFO)
        capture->from_web = word(stream, 0);
    else if (tag == TAG_CALL)
        read_call(stream, capture);
    else if (tag == TAG_PASS)
        return read_pass(stream, capture);
    else if (tag == TAG_BEFORE || tag == TAG_AFTER)
        return pass && read_image(stream, pass, tag == TAG_AFTER ? &pass->after : &pass->before);
    else if (tag == TAG_EVENT)
        return pass && read_event(stream, capture, pass);
    return true;
}

static bool read_records(Stream *stream, const char *start, Capture *capture, Message *error)
{
    for (;;) {
        size_t place = (size_t)(stream->at - start);
        uint32_t tag = word(stream, 0), length = word(stream, 0);
        if (stream->ran_out || length > left(stream))
            return fail(error, "the capture is cut short");
        if (tag == TAG_END)
            return capture->passes || fail(error, "the capture holds no picture");
        Stream record = {.at = stream->at, stream->at + length};
        if (!read_record(tag, &record, capture) || record.ran_out)
            return fail(error, "the capture is damaged at byte %zu", place);
        stream->at += length;
    }
}

bool capture_decode(Bytes file, Capture *capture, Message *error)
{
    *capture = (Capture){0};
    if (file.size < strlen(MAGIC) || memcmp(file.data, MAGIC, strlen(MAGIC)) != 0)
        return fail(error, "this is no blendlab capture; tools/inspect --save writes one");
    Stream stream = {.at = file.data + strlen(MAGIC), file.data + file.size};
    uint32_t version = word(&stream, 0);
    if (version > VERSION)
        return fail(error, "the capture is of version %u, from a newer blendlab than this one",
                    version);
    if (read_records(&stream, file.data, capture, error))
        return true;
    capture_free(capture);
    return false;
}
