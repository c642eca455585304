/* Files on disk, and their names. */
#pragma once

#include "load/bytes.h"

enum { MAX_FILE_MEGABYTES = 512 };

/* Errors give the cause only; the caller knows what to call the file. */
bool file_read(const char *path, Bytes *bytes, Message *error);
bool file_read_up_to(const char *path, int megabytes, Bytes *bytes, Message *error);
void file_free(Bytes bytes);

/* Whether the name ends in the extension (".png"), in any letter case. */
bool file_has_extension(const char *path, const char *extension);

const char *file_base_name(const char *path);
bool same_ignoring_case(const char *a, const char *b);
