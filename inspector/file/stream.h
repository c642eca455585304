/* The bytes of a capture file's records, on their way in or out. One list of fields serves both
 * ways: each function here writes its value to a stream that is being written, and reads it from
 * one that is being read. */
#pragma once

#include "load/bytes.h"

#define TAG(name)                                                                                  \
    ((uint32_t)(name)[0] | (uint32_t)(name)[1] << 8 | (uint32_t)(name)[2] << 16 |                  \
     (uint32_t)(name)[3] << 24)

enum { LARGEST_BLOCK = 16 << 20, DIFFERENCE_DISTANCE = 8 };

typedef struct Stream {
    /* Writing: takes the next bytes. It is NULL while reading. */
    void (*write)(struct Stream *stream, const void *bytes, size_t size);

    Bytes block;        /* what is left of the present block */
    Bytes later_blocks; /* as the file stores them */
    char *unpacked;     /* room for a compressed block's plain bytes */
    size_t left;        /* of the present record; or while writing, a count of its bytes */
    bool ran_out;       /* of the record or of the file */
    bool damaged;       /* a block could not be unpacked */
} Stream;

/* With NULL, reading passes over them. Arrays of numbers move as they lie in memory, as every
 * system that blendlab builds on is little-endian. */
void move_bytes(Stream *stream, void *bytes, size_t size);
uint32_t move_word(Stream *stream, uint32_t value);

/* What is not finite reads as 0. */
void move_floats(Stream *stream, float *values, int count);

#define MOVE_WORD(stream, field) ((field) = move_word(stream, field))
#define MOVE_INTEGER(stream, field) ((field) = (int)move_word(stream, (uint32_t)(field)))

/* An upper limit on the plain bytes that are still to come. */
size_t stream_most_left(const Stream *stream);
