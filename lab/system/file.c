#include "lab/system/file.h"

#include "lab/system/system.h"
#include "load/allocate.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool file_read(const char *path, Bytes *bytes, Message *error)
{
    return file_read_up_to(path, MAX_FILE_MEGABYTES, bytes, error);
}

bool file_read_up_to(const char *path, int megabytes, Bytes *bytes, Message *error)
{
    uint64_t size;
    if (!system_file_size(path, &size, error))
        return false;
    if (size == 0)
        return fail(error, "the file is empty");
    if (size > (uint64_t)megabytes << 20)
        return fail(error, "the file is over the limit of %d MB", megabytes);

    FILE *file = fopen(path, "rb");
    if (!file)
        return fail(error, "%s", strerror(errno));
    char *data = allocate((size_t)size + 1, 1);
    bool whole = fread(data, 1, (size_t)size, file) == size;
    fclose(file);
    if (!whole) {
        free(data);
        return fail(error, "the file could not be read to its end");
    }
    *bytes = (Bytes){data, (size_t)size};
    return true;
}

void file_free(Bytes bytes)
{
    free((void *)bytes.data);
}

bool file_has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    return dot && same_ignoring_case(dot, extension);
}

const char *file_base_name(const char *path)
{
    while (strpbrk(path, system_separators))
        path = strpbrk(path, system_separators) + 1;
    return path;
}

bool same_ignoring_case(const char *a, const char *b)
{
    for (; tolower((unsigned char)*a) == tolower((unsigned char)*b); a++, b++)
        if (!*a)
            return true;
    return false;
}
