#include "inspector/file/stream.h"

#include "load/allocate.h"

#include <math.h>
#include <stb_image.h>
#include <string.h>

enum { BLOCK_HEADER = 8, BEST_ZLIB_RATIO = 1032 };

static uint32_t word_at(const void *place)
{
    const uint8_t *bytes = place;
    return TAG(bytes);
}

static bool unpack(Stream *stream, Bytes stored, size_t plain_size)
{
    char *plain = stream->unpacked = reallocate(stream->unpacked, plain_size, 1);
    if (stbi_zlib_decode_buffer(plain, (int)plain_size, stored.data, (int)stored.size) !=
        (int)plain_size)
        return false;
    for (size_t i = DIFFERENCE_DISTANCE; i < plain_size; i++)
        plain[i] = (char)(plain[i] + plain[i - DIFFERENCE_DISTANCE]);
    stream->block = (Bytes){plain, plain_size};
    return true;
}

static bool open_next_block(Stream *stream)
{
    Bytes *later = &stream->later_blocks;
    if (later->size < BLOCK_HEADER)
        return false;
    size_t plain_size = word_at(later->data);
    Bytes stored = {later->data + BLOCK_HEADER, word_at(later->data + 4)};
    if (stored.size > later->size - BLOCK_HEADER)
        return false;
    *later = (Bytes){stored.data + stored.size, later->size - BLOCK_HEADER - stored.size};
    if (stored.size == plain_size) {
        stream->block = stored;
        return true;
    }
    stream->damaged = plain_size > LARGEST_BLOCK || !unpack(stream, stored, plain_size);
    return !stream->damaged;
}

static void read_bytes(Stream *stream, char *bytes, size_t size)
{
    stream->ran_out |= size > stream->left;
    while (size > 0 && !stream->ran_out) {
        if (stream->block.size == 0) {
            stream->ran_out = !open_next_block(stream);
            continue;
        }
        size_t part = size < stream->block.size ? size : stream->block.size;
        if (bytes) {
            memcpy(bytes, stream->block.data, part);
            bytes += part;
        }
        stream->block = (Bytes){stream->block.data + part, stream->block.size - part};
        stream->left -= part;
        size -= part;
    }
}

void move_bytes(Stream *stream, void *bytes, size_t size)
{
    if (stream->write)
        stream->write(stream, bytes, size);
    else
        read_bytes(stream, bytes, size);
}

uint32_t move_word(Stream *stream, uint32_t value)
{
    uint8_t bytes[] = {value, value >> 8, value >> 16, value >> 24};
    move_bytes(stream, bytes, sizeof bytes);
    return word_at(bytes);
}

void move_floats(Stream *stream, float *values, int count)
{
    move_bytes(stream, values, (size_t)count * sizeof *values);
    for (int i = 0; i < count; i++)
        values[i] = isfinite(values[i]) ? values[i] : 0;
}

size_t stream_most_left(const Stream *stream)
{
    uint64_t most = stream->block.size + (uint64_t)stream->later_blocks.size * BEST_ZLIB_RATIO;
    return most < SIZE_MAX ? (size_t)most : SIZE_MAX;
}
