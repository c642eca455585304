#include "load/model.h"

static bool finish(bool read, Geometry *geometry, Message *error)
{
    if (!read || !geometry_fit(geometry, error)) {
        geometry_free(geometry);
        return false;
    }
    geometry_complete(geometry);
    return true;
}

bool model_parse(Bytes json, Geometry *geometry, Message *error)
{
    *geometry = (Geometry){0};
    return finish(model_read_json(json, geometry, error), geometry, error);
}

bool model_load(const char *path, Geometry *geometry, Message *error)
{
    static const char *const imported[] = {".obj", ".gltf", ".glb", ".stl", ".ply"};
    *geometry = (Geometry){0};
    for (int i = 0; i < COUNT(imported); i++)
        if (file_has_extension(path, imported[i]))
            return finish(model_read_with_assimp(path, geometry, error), geometry, error);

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
