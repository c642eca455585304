#include "inspector/record/frame_file.h"

#include "inspector/capture/capture_file.h"
#include "inspector/record/channel.h"

#include <errno.h>
#include <stb_ds.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *frame_file_path(void)
{
    const char *path = getenv("BLENDLAB_CAPTURE");
    return path && *path ? path : "frame.blendcap";
}

static bool holds_something_else(const char *path)
{
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return errno == EACCES;
    char start[sizeof CAPTURE_MAGIC] = "";
    size_t size = fread(start, 1, sizeof start - 1, stream);
    fclose(stream);
    return size > 0 && strcmp(start, CAPTURE_MAGIC) != 0;
}

bool frame_file_write(const char *path, const char *file, Message *error)
{
    if (holds_something_else(path))
        return fail(
            error,
            "%s is no capture, so it was left as it is; set BLENDLAB_CAPTURE to another name",
            path);
    Message part = message("%s.part%d", path, own_process());
    FILE *stream = fopen(part.text, "wb");
    bool written = stream && fwrite(file, 1, arrlenu(file), stream) == arrlenu(file);
    written = stream && fclose(stream) == 0 && written;
#ifdef _WIN32 /* there, rename does not replace */
    if (written)
        remove(path);
#endif
    if (written && rename(part.text, path) == 0)
        return true;
    fail(error, "%s: %s", path, strerror(errno));
    remove(part.text);
    return false;
}
