#include "inspector/capture/capture_file.h"
#include "inspector/file/fields.h"
#include "load/allocate.h"

#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { BLOCK_SIZE = 1 << 20 };

typedef struct {
    Stream stream; /* first, so that its callbacks can find the rest */
    bool compressed;
    uint8_t *block, *differences, *packed;
    size_t block_size;
    char *file; /* an stb_ds array */
} Writer;

static void append(Writer *writer, const void *bytes, size_t size)
{
    memcpy(arraddnptr(writer->file, size), bytes, size);
}

static void append_word(Writer *writer, size_t value)
{
    append(writer, (uint8_t[]){value, value >> 8, value >> 16, value >> 24}, 4);
}

/* Colours and depths change little from one fragment to the next, so their differences pack far
 * better than they do. Returns the packed size, or the plain one if packing gains nothing. */
static size_t pack_block(Writer *writer)
{
    const uint8_t *plain = writer->block;
    size_t size = writer->block_size;
    for (size_t i = 0; i < size; i++)
        writer->differences[i] =
            plain[i] - (i < DIFFERENCE_DISTANCE ? 0 : plain[i - DIFFERENCE_DISTANCE]);
    uLongf packed_size = (uLongf)size;
    enum { QUICK_AND_SMALL = 4 }; /* the first level that finds long repeats */
    int status =
        compress2(writer->packed, &packed_size, writer->differences, (uLong)size, QUICK_AND_SMALL);
    return status == Z_OK ? packed_size : size;
}

static void end_block(Writer *writer)
{
    size_t plain_size = writer->block_size;
    size_t stored_size = writer->compressed ? pack_block(writer) : plain_size;
    append_word(writer, plain_size);
    append_word(writer, stored_size);
    append(writer, stored_size == plain_size ? writer->block : writer->packed, stored_size);
    writer->block_size = 0;
}

static void write_to_blocks(Stream *stream, const void *bytes, size_t size)
{
    Writer *writer = (Writer *)stream;
    for (size_t done = 0; done < size;) {
        if (writer->block_size == BLOCK_SIZE)
            end_block(writer);
        size_t room = BLOCK_SIZE - writer->block_size;
        size_t part = size - done < room ? size - done : room;
        memcpy(writer->block + writer->block_size, (const char *)bytes + done, part);
        writer->block_size += part;
        done += part;
    }
}

static void only_count(Stream *stream, const void *bytes, size_t size)
{
    (void)bytes;
    stream->left += size;
}

typedef void Contents(Stream *stream, const void *subject);

/* The length comes first, so the contents are gone through twice. */
static void write_record(Stream *stream, const char *tag, Contents *contents, const void *subject)
{
    Stream counter = {.write = only_count};
    contents(&counter, subject);
    move_word(stream, TAG(tag));
    move_word(stream, (uint32_t)counter.left);
    contents(stream, subject);
}

static void write_text(Stream *stream, const void *text)
{
    move_bytes(stream, (void *)text, strlen(text));
}

static void write_info(Stream *stream, const void *subject)
{
    Capture capture = *(const Capture *)subject;
    move_info(stream, &capture);
}

static void write_call(Stream *stream, const void *subject)
{
    const CapturedCall *call = subject;
    move_word(stream, (uint32_t)call->draw);
    move_word(stream, call->error);
    write_text(stream, call->text);
    if (call->stack) {
        write_text(stream, "\n");
        write_text(stream, call->stack);
    }
}

static void write_texture(Stream *stream, const void *subject)
{
    Texture texture = *(const Texture *)subject;
    move_texture(stream, &texture);
}

static void write_pass(Stream *stream, const void *subject)
{
    Pass pass = *(const Pass *)subject;
    move_pass(stream, &pass);
}

static uint32_t channel_size(Colors colors)
{
    return (uint32_t)colors_size(colors, 1) / 4;
}

static void write_picture(Stream *stream, const void *subject)
{
    const Picture *picture = subject;
    move_word(stream, (uint32_t)picture->width);
    move_word(stream, (uint32_t)picture->height);
    move_word(stream, channel_size(picture->colors));
    move_colors(stream, picture->colors, (size_t)picture->width * (size_t)picture->height);
}

static void write_event(Stream *stream, const void *subject)
{
    Event event = *(const Event *)subject;
    move_event(stream, &event);
    if (!event.counts) {
        move_word(stream, 0);
        return;
    }
    size_t count = event_fragment_count(&event);
    move_word(stream, event.colors.halves ? 2 : 1);
    move_bytes(stream, event.counts, (size_t)event.box.width * (size_t)event.box.height);
    move_colors(stream, event.colors, count);
    move_bytes(stream, event.depths, count * sizeof *event.depths);
}

static void write_picture_if_any(Stream *stream, const char *tag, const Picture *picture)
{
    if (colors_exist(picture->colors))
        write_record(stream, tag, write_picture, picture);
}

static void write_records(Stream *stream, const Capture *capture)
{
    write_record(stream, "INFO", write_info, capture);
    write_picture_if_any(stream, "PAGE", &capture->page);
    for (int i = 0; i < arrlen(capture->calls); i++)
        write_record(stream, "CALL", write_call, &capture->calls[i]);
    for (int i = 0; i < arrlen(capture->objects); i++)
        write_record(stream, "OBJT", write_text, capture->objects[i]);
    for (int i = 0; i < arrlen(capture->textures); i++) {
        write_record(stream, "TXTR", write_texture, &capture->textures[i]);
        write_picture_if_any(stream, "TEXL", &capture->textures[i].texels);
    }
    for (int i = 0; i < arrlen(capture->passes); i++) {
        const Pass *pass = &capture->passes[i];
        write_record(stream, "PASS", write_pass, pass);
        write_picture_if_any(stream, "FROM", &pass->before);
        write_picture_if_any(stream, "PIXL", &pass->after);
        for (int at = 0; at < arrlen(pass->events); at++)
            write_record(stream, "EVNT", write_event, &pass->events[at]);
    }
    write_record(stream, "END ", write_text, "");
}

char *capture_encode(const Capture *capture, bool compressed)
{
    Writer writer = {.stream.write = write_to_blocks,
                     .compressed = compressed,
                     .block = allocate(BLOCK_SIZE, 1),
                     .differences = allocate(BLOCK_SIZE, 1),
                     .packed = allocate(BLOCK_SIZE, 1)};
    append(&writer, CAPTURE_MAGIC, strlen(CAPTURE_MAGIC));
    append_word(&writer, CAPTURE_VERSION);
    write_records(&writer.stream, capture);
    end_block(&writer);
    free(writer.block);
    free(writer.differences);
    free(writer.packed);
    return writer.file;
}
