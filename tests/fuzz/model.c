/* Any bytes give a message, or geometry that is safe to draw. */
#include "load/model.h"
#include "load/allocate.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Bytes file = {copy_text((const char *)data, size), size};
    Geometry model;
    Message error = {""};
    if (model_parse(file, &model, &error)) {
        for (int i = 0; i < model.index_count; i++)
            if (model.indices[i] >= (uint32_t)model.vertex_count ||
                !(glms_vec3_norm(model.vertices[model.indices[i]].position) < 1.001f))
                abort();
        geometry_free(&model);
    } else if (!error.text[0]) {
        abort();
    }
    free((void *)file.data);
    return 0;
}
