#include "built_in.h"

#include <string.h>

bool find_built_in(const EmbeddedFile *files, const char *folder, const char *name, Bytes *file,
                   Message *error)
{
    *file = embedded_file(files, name);
    if (file->data)
        return true;

    const char *in_name = strstr(name, folder);
    const char *after = in_name ? in_name + strlen(folder) : "";
    if (*after == '/' || *after == '\\')
        return fail(error, "%s: names start inside %s/, so write \"%s\"", name, folder, after + 1);

    fail(error, "%s: there was no such file in %s/ when the program was built", name, folder);
    for (int i = 0; files[i].name; i++)
        message_add(error, "%s%s", i ? ", " : "; the program has ", files[i].name);
    return false;
}
