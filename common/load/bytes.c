#include "load/bytes.h"

#include <string.h>

Bytes embedded_file(const EmbeddedFile *files, const char *name)
{
    while (files->name && strcmp(files->name, name) != 0)
        files++;
    return files->bytes;
}

Bytes without_bom(Bytes text)
{
    bool marked = text.size >= 3 && memcmp(text.data, "\xEF\xBB\xBF", 3) == 0;
    return marked ? (Bytes){text.data + 3, text.size - 3} : text;
}
