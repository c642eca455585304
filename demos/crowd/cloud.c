#include "cloud.h"

#include <stddef.h>
#include <stdlib.h>

/* In -1..1. Not rand(), which differs between C libraries. */
static float random_offset(uint32_t *state)
{
    *state ^= *state << 13;
    *state ^= *state >> 17;
    *state ^= *state << 5;
    return (float)(*state >> 8) / (1 << 23) - 1;
}

void scatter_specks(Speck *specks, int count)
{
    uint32_t state = 2463534242U;
    for (Speck *speck = specks; speck < specks + count; speck++) {
        do
            for (int axis = 0; axis < 3; axis++)
                speck->center.raw[axis] = random_offset(&state);
        while (glms_vec3_norm2(speck->center) > 1);

        float brightness = 0.8f + 0.2f * random_offset(&state);
        for (int axis = 0; axis < 3; axis++)
            speck->color[axis] =
                255 * brightness * glm_clamp_zo(0.55f + 0.8f * speck->center.raw[axis]);
    }
}

float speck_side(int count)
{
    return 1 / cbrtf(count);
}

void point_at_specks(void)
{
    glEnableVertexAttribArray(ATTRIBUTE_POSITION);
    glEnableVertexAttribArray(ATTRIBUTE_COLOR);
    glVertexAttribPointer(ATTRIBUTE_POSITION, 3, GL_FLOAT, GL_FALSE, sizeof(Speck), 0);
    glVertexAttribPointer(ATTRIBUTE_COLOR, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Speck),
                          (const void *)offsetof(Speck, color));
}

GLenum upload_square_indices(int count)
{
    static const uint32_t square[] = {0, 1, 2, 2, 1, 3};
    uint32_t *indices = allocate(6 * count, sizeof *indices);
    for (int i = 0; i < 6 * count; i++)
        indices[i] = 4 * (i / 6) + square[i % 6];
    GLenum type = upload_indices(indices, 6 * count, 4 * count);
    free(indices);
    return type;
}
