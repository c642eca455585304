#include "lab/import/image_file.h"

#include <stb_image.h>
#include <stdlib.h>
#include <string.h>

/* stb_image pads a cut-off file with zeros and calls it loaded, so we watch what it asks for. */
typedef struct {
    Bytes file;
    size_t position;
    const char *look_ahead; /* stb's own buffer, which it fills as far as the file goes */
    bool ran_out;
} Reader;

static int reader_read(void *context, char *to, int wanted)
{
    Reader *reader = context;
    if (!reader->look_ahead)
        reader->look_ahead = to;
    size_t left = reader->file.size - reader->position;
    size_t given = (size_t)wanted < left ? (size_t)wanted : left;
    if (given < (size_t)wanted && (given == 0 || to != reader->look_ahead))
        reader->ran_out = true;
    memcpy(to, reader->file.data + reader->position, given);
    reader->position += given;
    return (int)given;
}

static void reader_skip(void *context, int count)
{
    Reader *reader = context;
    size_t left = reader->file.size - reader->position;
    reader->position += (size_t)count < left ? (size_t)count : left;
}

static int reader_at_end(void *context)
{
    const Reader *reader = context;
    return reader->position == reader->file.size;
}

static uint32_t big_endian(const char *bytes)
{
    const uint8_t *b = (const uint8_t *)bytes;
    return (uint32_t)b[0] << 24 | (uint32_t)b[1] << 16 | (uint32_t)b[2] << 8 | b[3];
}

/* stb_image takes these for sound images, and then misreads them or crashes. */
static bool check_variant(Bytes file, Message *error)
{
    const char *at = file.data;
    if (file.size > 24 && memcmp(at, "8BPS", 4) == 0 && (at[22] || at[23] != 8))
        return fail(error, "a PSD file with %d bits a channel is not read; save it as PNG", at[23]);
    if (file.size > 18 && !at[0] && (at[1] == 0 || at[1] == 1) && at[2] && at[17] & 0x10)
        return fail(error, "a TGA file stored from right to left is not read; save it as PNG");
    if (file.size < 3 || at[0] != 'P' || at[1] < '1' || at[1] > '7')
        return true;
    if (at[1] != '5' && at[1] != '6')
        return fail(error, "a PNM file of kind P%c is not read; save it as PNG", at[1]);

    long number = 0; /* the width, the height, and then the largest value */
    at += 2;
    for (int i = 0; i < 3; i++) {
        while (*(at += strspn(at, " \t\r\n\v\f")) == '#')
            at += strcspn(at, "\r\n");
        number = strtol(at, NULL, 10);
        at += strspn(at, "0123456789");
    }
    return number == 255 ||
           fail(error,
                "a PNM file is read only with 8 bits and a largest value of 255, not %ld; "
                "save it as PNG",
                number);
}

/* From the header alone, so that an image over the limit is refused before it is unpacked. */
static bool check_header(Bytes file, Message *error)
{
    int width = 0, height = 0;
    bool known = stbi_info_from_memory((const stbi_uc *)file.data, (int)file.size, &width, &height,
                                       &(int){0});
    long long across = llabs(width), down = llabs(height);
    if (file.size >= 24 && memcmp(file.data, "\x89PNG", 4) == 0) {
        known = true; /* stb reports a huge PNG as no image at all */
        across = big_endian(file.data + 16);
        down = big_endian(file.data + 20);
    }
    if (!known)
        return fail(error, "not an image that can be read (PNG, JPEG, GIF, BMP, TGA, PSD, HDR or "
                           "PNM), or its header is damaged");
    if (across > MAX_IMAGE_SIDE || down > MAX_IMAGE_SIDE)
        return fail(error, "the image is %lldx%lld, over the limit of 16,384 pixels a side", across,
                    down);
    return (across > 0 && down > 0) || fail(error, "the image has no pixels");
}

bool image_decode_checked(Bytes file, Image *image, Message *error)
{
    if (!check_variant(file, error) || !check_header(file, error))
        return false;

    static const stbi_io_callbacks callbacks = {reader_read, reader_skip, reader_at_end};
    Reader reader = {.file = file};
    Image decoded = {0};
    decoded.pixels = (Pixel *)stbi_load_from_callbacks(&callbacks, &reader, &decoded.width,
                                                       &decoded.height, &(int){0}, 4);
    if (reader.ran_out) {
        image_free(&decoded);
        return fail(error, "the image is cut short: the file ends at byte %zu", file.size);
    }
    if (!decoded.pixels && stbi_failure_reason() && strcmp(stbi_failure_reason(), "outofmem") == 0)
        return fail(error, "there is not enough memory for an image this large");
    if (!decoded.pixels)
        return fail(error, "the image is damaged near byte %zu (%s)", reader.position,
                    printable(stbi_failure_reason() ? stbi_failure_reason() : "").text);
    *image = decoded;
    return true;
}
