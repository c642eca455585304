/* Finds the files that the build took from shaders/ and assets/. */
#pragma once

#include "load/bytes.h"

/* `files` is the table that was made from `folder`. The error says why a name is not in it. */
bool find_built_in(const EmbeddedFile *files, const char *folder, const char *name, Bytes *file,
                   Message *error);
