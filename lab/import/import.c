#include "lab/import/import.h"

#include "lab/import/exif.h"
#include "lab/import/image_file.h"
#include "lab/import/reading.h"
#include "lab/system/file.h"

#include <stb_ds.h>

static bool read_any(Reading *reading, Bytes file, Message *error)
{
    static const struct {
        const char *extension;
        bool (*read)(Reading *reading, Bytes file, Message *error);
    } formats[] = {{".obj", read_obj}, {".gltf", read_gltf}, {".glb", read_gltf},
                   {".stl", read_stl}, {".ply", read_ply},   {".json", read_json_model}};
    for (int i = 0; i < COUNT(formats); i++)
        if (file_has_extension(reading->path, formats[i].extension))
            return formats[i].read(reading, file, error);
    return read_json_model(reading, file, error) ||
           fail(error,
                "a model must be JSON, or be named .obj, .gltf, .glb, .stl or .ply; as JSON, %s",
                error->text);
}

static Image worn_texture(Reading *reading, bool wanted)
{
    Image image = {0};
    Message error;
    if (reading->several_textures)
        model_leave_out(&reading->model, "its textures (only a single one can be worn)");
    else if (reading->texture.data && !wanted)
        model_leave_out(&reading->model, "its texture");
    else if (reading->texture.data && !image_decode_checked(reading->texture, &image, &error))
        model_leave_out(&reading->model, message("its texture (%s)", error.text).text);

    for (int i = 0; i < image.width * image.height && reading->alpha_mode != ALPHA_BLEND; i++) {
        uint8_t *alpha = &image.pixels[i].a;
        *alpha =
            reading->alpha_mode == ALPHA_OPAQUE || *alpha >= 255 * reading->alpha_cutoff ? 255 : 0;
    }
    return image;
}

/* A model with no texture of its own wears ours all over. One that has one says where it goes. */
static void leave_faces_bare(Reading *reading)
{
    const float bare_uv = 1e9f; /* teapot.vert looks for it */
    bool has_own = reading->texture.data && !reading->several_textures;
    Geometry *geometry = &reading->model.geometry;
    for (Vertex *v = geometry->vertices; v < geometry->vertices + geometry->vertex_count; v++) {
        if (has_own && signbit(v->color.w))
            v->uv.x = bare_uv;
        v->color.w = fabsf(v->color.w);
    }
}

bool import_model(const char *path, bool want_texture, ImportedModel *imported, Message *error)
{
    Bytes file;
    if (!file_read(path, &file, error))
        return false;
    Reading reading = {path, .bytes_read = file.size};
    bool read = read_any(&reading, file, error);
    file_free(file);
    bool empty = read && reading.model.geometry.index_count == 0;
    read = model_finish(read, &reading.model, error);
    if (empty && reading.model.left_out.text[0])
        message_add(error, "; left out: %s", reading.model.left_out.text);

    if (read) {
        leave_faces_bare(&reading);
        Image texture = worn_texture(&reading, want_texture);
        *imported = (ImportedModel){reading.model.geometry, texture, reading.model.left_out,
                                    reading.paths_read};
    } else {
        arrfree(reading.paths_read);
    }
    file_free(reading.texture);
    return read;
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
