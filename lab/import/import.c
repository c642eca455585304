#include "lab/import/import.h"

#include "lab/import/exif.h"
#include "lab/import/image_file.h"
#include "lab/import/reading.h"
#include "lab/system/file.h"
#include "load/allocate.h"

#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

static bool read_any(Reading *reading, Bytes file, Message *error)
{
    static const struct {
        const char *extension;
        bool (*read)(Reading *reading, Bytes file, Message *error);
    } formats[] = {{".obj", read_obj}, {".gltf", read_gltf}, {".glb", read_gltf},
                   {".stl", read_stl}, {".ply", read_ply},   {".json", read_json_model}};
    for (int i = 0; i < COUNT(formats); i++)
        if (file_has_extension(reading->source.path, formats[i].extension))
            return formats[i].read(reading, file, error);
    return read_json_model(reading, file, error) ||
           fail(error,
                "a model must be JSON, or be named .obj, .gltf, .glb, .stl or .ply; as JSON, %s",
                error->text);
}

/* A model that names no image wears the one that was dropped with it. */
static void wear_dropped_image(Reading *reading)
{
    const char *dropped = NULL;
    int count = 0;
    for (int i = 0; i < reading->source.companion_count; i++)
        if (is_named_like_image(reading->source.companions[i])) {
            dropped = reading->source.companions[i];
            count++;
        }
    if (reading->names_maps || count == 0)
        return;
    if (count > 1) {
        model_leave_out(&reading->model, "the dropped images (it names none of them)");
        return;
    }
    int image = add_image_file(reading, file_base_name(dropped));
    for (int i = 0; i < arrlen(reading->model.parts); i++) {
        ModelPart *part = &reading->model.parts[i];
        part->image = image;
        part->alpha_mode = ALPHA_MODE_BLEND;
        part->cutoff = 0;
    }
}

static bool has_colors(const Geometry *geometry)
{
    for (int i = 0; i < geometry->vertex_count; i++)
        if (!glms_vec3_eq(glms_vec3(geometry->vertices[i].color), 1))
            return true;
    return false;
}

static void *copy_of(const void *items, size_t count, size_t size)
{
    void *copy = allocate(count, size);
    return items ? memcpy(copy, items, count * size) : copy;
}

static ImportedModel take_model(Reading *reading)
{
    Model *model = &reading->model;
    ImportedModel imported = {
        .geometry = model->geometry,
        .parts = {.list = copy_of(model->parts, arrlenu(model->parts), sizeof(ModelPart)),
                  .count = (int)arrlen(model->parts),
                  .images = copy_of(reading->images, arrlenu(reading->images), sizeof(Image)),
                  .image_count = (int)arrlen(reading->images)},
        .has_own_look = reading->has_materials || reading->images || has_colors(&model->geometry),
        .left_out = model->left_out,
        .paths_read = reading->paths_read,
    };
    model->geometry = (Geometry){0};
    reading->paths_read = NULL;
    arrfree(reading->images);
    return imported;
}

static bool read_model(Reading *reading, Bytes file, Message *error)
{
    Model *model = &reading->model;
    reading->bytes_read = file.size;
    bool read = read_any(reading, file, error);
    bool empty = read && model->geometry.index_count == 0;
    if (!model_finish(read, model, error)) {
        if (empty && model->left_out.text[0])
            message_add(error, "; left out: %s", model->left_out.text);
        return false;
    }
    model_end_part(model, plain_part, model->geometry.index_count);
    wear_dropped_image(reading);
    return true;
}

bool import_model_from(ModelSource source, bool want_images, ImportedModel *imported,
                       Message *error)
{
    Reading reading = {.source = source, .wants_images = want_images};
    Bytes file = {0};
    bool found = source.built_in ? read_beside(&reading, file_base_name(source.path), &file, error)
                                 : file_read(source.path, &file, error);
    bool read = found && read_model(&reading, file, error);
    if (read)
        *imported = take_model(&reading);
    file_free(file);
    reading_free(&reading);
    return read;
}

bool import_model(const char *path, bool want_images, ImportedModel *imported, Message *error)
{
    return import_model_from((ModelSource){.path = path}, want_images, imported, error);
}

void imported_model_free(ImportedModel *imported)
{
    geometry_free(&imported->geometry);
    for (int i = 0; i < imported->parts.image_count; i++)
        image_free(&imported->parts.images[i]);
    free(imported->parts.images);
    free(imported->parts.list);
    arrfree(imported->paths_read);
    *imported = (ImportedModel){0};
}

bool is_named_like_image(const char *path)
{
    static const char *const extensions[] = {
        ".png", ".jpg", ".jpeg", ".jfif", ".gif",  ".bmp",  ".tga",  ".psd", ".hdr", ".pic", ".pnm",
        ".ppm", ".pgm", ".svg",  ".webp", ".avif", ".heic", ".tiff", ".tif", ".dds", ".ktx2"};
    for (int i = 0; i < COUNT(extensions); i++)
        if (file_has_extension(path, extensions[i]))
            return true;
    return false;
}

bool import_image(const char *path, Image *image, Message *error)
{
    Bytes file;
    if (!file_read(path, &file, error))
        return false;
    bool decoded = image_decode_checked(file, image, error);
    if (decoded)
        exif_turn_upright(file, image);
    file_free(file);
    return decoded;
}
