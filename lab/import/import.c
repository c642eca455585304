#include "lab/import/import.h"

#include "lab/import/exif.h"
#include "lab/import/formats.h"
#include "lab/system/file.h"
#include "load/model.h"

bool import_model(const char *path, Geometry *geometry, Message *error)
{
    static const char *const imported[] = {".obj", ".gltf", ".glb", ".stl", ".ply"};
    *geometry = (Geometry){0};
    for (int i = 0; i < COUNT(imported); i++)
        if (file_has_extension(path, imported[i]))
            return model_finish(model_read_with_assimp(path, geometry, error), geometry, error);

    Bytes file;
    if (!file_read(path, &file, error))
        return false;
    bool loaded = model_parse(file, geometry, error);
    file_free(file);
    if (!loaded && !file_has_extension(path, ".json"))
        fail(error,
             "a model must be JSON, or be named .obj, .gltf, .glb, .stl or .ply; as JSON, %s",
             error->text);
    return loaded;
}

bool import_image(const char *path, Image *image, Message *error)
{
    Bytes file;
    if (!file_read(path, &file, error))
        return false;
    bool decoded = image_decode(file, image, error);
    if (decoded)
        exif_turn_upright(file, image);
    file_free(file);
    return decoded;
}
