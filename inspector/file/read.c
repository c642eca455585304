#include "inspector/capture/capture_file.h"
#include "inspector/file/records.h"

#include <stdlib.h>
#include <string.h>

enum { RECORD_HEADER = 8 };

static bool read_records(Stream *stream, uint32_t version, Capture *capture, Message *error)
{
    for (int number = 1;; number++) {
        stream->left = RECORD_HEADER;
        uint32_t tag = move_word(stream, 0), length = move_word(stream, 0);
        stream->left = length;
        stream->ran_out |= length > stream_most_left(stream);
        if (stream->ran_out)
            return fail(error,
                        stream->damaged ? "the capture is damaged" : "the capture is cut short");
        if (tag == TAG("END "))
            return capture->passes || fail(error, "the capture holds no picture");

        bool valid =
            (version < 2 ? read_version_1_record : read_version_2_record)(tag, stream, capture);
        move_bytes(stream, NULL, stream->left);
        if (!valid || stream->ran_out)
            return fail(error, "the capture is damaged or cut short, at its record %d", number);
    }
}

bool capture_decode(Bytes file, Capture *capture, Message *error)
{
    *capture = (Capture){0};
    size_t magic_size = strlen(CAPTURE_MAGIC);
    if (file.size < magic_size || memcmp(file.data, CAPTURE_MAGIC, magic_size) != 0)
        return fail(error, "this is no blendlab capture; tools/inspect --save writes one");
    Stream stream = {.block = {file.data + magic_size, file.size - magic_size}, .left = 4};
    uint32_t version = move_word(&stream, 0);
    if (version > CAPTURE_VERSION)
        return fail(error, "the capture is of version %u, from a newer blendlab than this one",
                    version);
    if (version >= 2) {
        stream.later_blocks = stream.block;
        stream.block.size = 0;
    }
    bool whole = read_records(&stream, version, capture, error);
    free(stream.unpacked);
    if (!whole)
        capture_free(capture);
    return whole;
}
