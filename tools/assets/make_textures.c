// make-textures DIR: paints the demos' textures and saves them as PNG files.
#include "pictures.h"

#include <math.h>
#include <stb_image_write.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { RGB = 3, RGBA = 4 };

typedef struct {
    const char *name;
    vec4s (*color_at)(vec2s point);
    int size;
    int channels;
    int samples_per_side; // more give smoother edges, but more shades for the PNG to store
    float least_alpha;    // fainter texels are left empty
} Picture;

static const Picture pictures[] = {
    {"logo.png", logo_color, 256, RGBA, 4, 1.0f / 255},
    {"glass.png", glass_color, 512, RGB, 4, 0},
    {"glaze.png", glaze_color, 512, RGB, 4, 0},
    // A fringe of faint, coloured texels would hide the dark halo that the leaf is there to show.
    {"leaf.png", leaf_color, 64, RGBA, 16, 0.4f},
};

// Colours are weighted by their alpha, so that the empty part of a texel does not darken it.
static vec4s texel_color(const Picture *picture, int column, int row)
{
    int samples = picture->samples_per_side;
    float spacing = 2.0f / (picture->size * samples);
    vec3s color_sum = {{0, 0, 0}};
    float alpha_sum = 0;
    for (int y = row * samples; y < (row + 1) * samples; y++) {
        for (int x = column * samples; x < (column + 1) * samples; x++) {
            vec2s point = {{(x + 0.5f) * spacing - 1, 1 - (y + 0.5f) * spacing}};
            vec4s sample = picture->color_at(point);
            color_sum = glms_vec3_muladds(glms_vec3(sample), sample.w, color_sum);
            alpha_sum += sample.w;
        }
    }

    // The demos rely on black wherever the stored alpha is 0.
    float alpha = alpha_sum / (samples * samples);
    if (alpha < picture->least_alpha)
        return (vec4s){{0, 0, 0, 0}};
    return glms_vec4(glms_vec3_divs(color_sum, alpha_sum), alpha);
}

static void paint(const Picture *picture, unsigned char *bytes)
{
    for (int row = 0; row < picture->size; row++) {
        for (int column = 0; column < picture->size; column++) {
            vec4s color = texel_color(picture, column, row);
            for (int i = 0; i < picture->channels; i++)
                *bytes++ = (unsigned char)lroundf(glm_clamp_zo(color.raw[i]) * 255);
        }
    }
}

static bool save(const Picture *picture, const char *path)
{
    int stride = picture->size * picture->channels;
    unsigned char *bytes = malloc(stride * picture->size);
    if (!bytes)
        return false;
    paint(picture, bytes);
    bool saved =
        stbi_write_png(path, picture->size, picture->size, picture->channels, bytes, stride);
    free(bytes);
    return saved;
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: make-textures DIR\n", stderr);
        return EXIT_FAILURE;
    }

    // Flat colours repeat exactly, so they pack best unfiltered and with a long search.
    stbi_write_force_png_filter = 0;
    stbi_write_png_compression_level = 64;

    for (size_t i = 0; i < sizeof pictures / sizeof pictures[0]; i++) {
        char path[FILENAME_MAX];
        int length = snprintf(path, sizeof path, "%s/%s", argv[1], pictures[i].name);
        if (length >= (int)sizeof path || !save(&pictures[i], path)) {
            fprintf(stderr, "cannot write %s/%s\n", argv[1], pictures[i].name);
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
