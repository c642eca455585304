#include "lab/import/reading.h"

#include "lab/import/image_file.h"
#include "lab/system/file.h"
#include "lab/system/system.h"
#include "load/allocate.h"

#include <stb_ds.h>
#include <string.h>

void reading_free(Reading *reading)
{
    model_free(&reading->model);
    for (int i = 0; i < arrlen(reading->images); i++)
        image_free(&reading->images[i]);
    arrfree(reading->images);
    shfree(reading->image_by_name);
    arrfree(reading->paths_read);
}

/* Exporters write their own machine's path, and Windows does not mind a letter's case. The file
 * then travels beside the model, or is dropped with it. */
static Message find_on_disk(const ModelSource *source, const char *name)
{
    int folder = (int)(file_base_name(source->path) - source->path);
    Message as_named = message("%.*s%s", *name == '/' ? 0 : folder, source->path, name);
    Message beside = message("%.*s%s", folder, source->path, file_base_name(name));
    as_named = system_path_in_any_case(as_named.text);
    if (system_exists(as_named.text))
        return as_named;
    for (int i = 0; i < source->companion_count; i++)
        if (same_ignoring_case(file_base_name(source->companions[i]), file_base_name(name)))
            return message("%s", source->companions[i]);
    return system_path_in_any_case(beside.text);
}

static bool read_built_in(const ModelSource *source, const char *name, Bytes *file, Message *error)
{
    int folder = (int)(file_base_name(source->path) - source->path);
    Bytes found =
        embedded_file(source->built_in, message("%.*s%s", folder, source->path, name).text);
    for (const EmbeddedFile *other = source->built_in; other->name && !found.data; other++)
        if (same_ignoring_case(file_base_name(other->name), file_base_name(name)))
            found = other->bytes;
    if (!found.data)
        return fail(error, "%s: the build took no such file from assets/", printable(name).text);
    *file = (Bytes){copy_text(found.data, found.size), found.size};
    return true;
}

bool read_beside(Reading *reading, const char *name, Bytes *file, Message *error)
{
    Message with_slashes = message("%s", name);
    for (char *c = with_slashes.text; *c; c++)
        if (*c == '\\')
            *c = '/';
    if (reading->source.built_in)
        return read_built_in(&reading->source, with_slashes.text, file, error);

    Message path = find_on_disk(&reading->source, with_slashes.text);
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

int leave_image_out(Reading *reading, Message cause)
{
    model_leave_out(&reading->model, message("its texture (%s)", cause.text).text);
    return PART_IS_PLAIN;
}

int add_image(Reading *reading, Bytes file)
{
    if (!reading->wants_images) {
        model_leave_out(&reading->model, "its texture");
        return PART_IS_PLAIN;
    }
    if (reading->pixels_read >= (size_t)MAX_IMAGE_SIDE * MAX_IMAGE_SIDE)
        return leave_image_out(reading, message("the others have reached the limit of pixels"));
    Image image;
    Message error;
    if (!image_decode_checked(file, &image, &error))
        return leave_image_out(reading, error);
    reading->pixels_read += (size_t)image.width * (size_t)image.height;
    arrput(reading->images, image);
    return (int)arrlen(reading->images) - 1;
}

int add_image_file(Reading *reading, const char *name)
{
    if (!reading->image_by_name)
        sh_new_arena(reading->image_by_name);
    if (shgeti(reading->image_by_name, name) >= 0)
        return shget(reading->image_by_name, name);

    Bytes file = {0};
    Message error;
    bool found = read_beside(reading, name, &file, &error);
    int image = found ? add_image(reading, file) : leave_image_out(reading, error);
    file_free(file);
    reading->names_maps = true;
    shput(reading->image_by_name, name, image);
    return image;
}
