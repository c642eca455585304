#include "lab/import/reading.h"

#include "lab/system/file.h"
#include "lab/system/system.h"
#include "rect.h"

#include <stb_ds.h>
#include <string.h>

bool read_beside(Reading *reading, const char *name, Bytes *file, Message *error)
{
    /* Exporters write their own machine's path, and the file then travels beside the model. */
    int folder = (int)(file_base_name(reading->path) - reading->path);
    Message path = message("%.*s%s", *name == '/' ? 0 : folder, reading->path, name);
    for (char *c = path.text + (*name == '/' ? 0 : min_int(folder, (int)strlen(path.text))); *c;
         c++)
        *c = *c == '\\' ? '/' : *c;
    if (!system_exists(path.text))
        path = message("%.*s%s", folder, reading->path, file_base_name(path.text));

    uint64_t size;
    bool found = system_file_size(path.text, &size, error);
    if (found && reading->bytes_read + size > (uint64_t)MAX_FILE_MEGABYTES << 20)
        return fail(error, "with %s, the model is over the limit of %d MB", printable(name).text,
                    MAX_FILE_MEGABYTES);
    if (!found || !file_read(path.text, file, error))
        return fail(error, "%s: %s", printable(name).text, error->text);
    reading->bytes_read += file->size;
    arrput(reading->paths_read, path);
    return true;
}

bool note_texture(Reading *reading, const char *name)
{
    bool first = !reading->texture_name.text[0];
    if (first)
        reading->texture_name = message("%s", name);
    reading->several_textures |= strcmp(reading->texture_name.text, message("%s", name).text) != 0;
    return first;
}

void use_texture_file(Reading *reading, const char *name)
{
    Message error;
    if (note_texture(reading, name) && !read_beside(reading, name, &reading->texture, &error))
        model_leave_out(&reading->model, message("its texture (%s)", error.text).text);
}
