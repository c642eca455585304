/* Any bytes, in any format, give a message or geometry that is safe to draw. */
#include "lab/import/reading.h"
#include "load/allocate.h"

#include <stb_ds.h>
#include <stdlib.h>

static void try_format(bool (*read)(Reading *, Bytes, Message *), Bytes file)
{
    /* A file as its folder, and with no room left, so that no name in it leads anywhere. */
    Reading reading = {.source.path = "/dev/null/", .wants_images = true, .bytes_read = 1U << 30};
    Message error = {""};
    bool loaded = model_finish(read(&reading, file, &error), &reading.model, &error);
    Geometry model = reading.model.geometry;
    if (loaded) {
        for (int i = 0; i < model.index_count; i++)
            if (model.indices[i] >= (uint32_t)model.vertex_count ||
                !(glms_vec3_norm(model.vertices[model.indices[i]].position) < 1.001f))
                abort();
        for (int i = 0; i < arrlen(reading.model.parts); i++) {
            ModelPart part = reading.model.parts[i];
            if (part.first_index + part.index_count > model.index_count ||
                part.image >= arrlen(reading.images))
                abort();
        }
    } else if (!error.text[0]) {
        abort();
    }
    reading_free(&reading);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    bool (*const formats[])(Reading *, Bytes, Message *) = {read_json_model, read_gltf, read_obj,
                                                            read_ply, read_stl};
    Bytes file = {copy_text((const char *)data, size), size};
    for (int i = 0; i < COUNT(formats); i++)
        try_format(formats[i], file);
    free((void *)file.data);
    return 0;
}
