#include "load/image.h"

#include "load/allocate.h"
#include "load/libraries.h"

#include <stb_image.h>
#include <stdlib.h>
#include <string.h>

static size_t pixel_count(const Image *image)
{
    return (size_t)image->width * (size_t)image->height;
}

void image_reshape(Image *image, int width, int height)
{
    image->width = width;
    image->height = height;
    image->pixels = reallocate(image->pixels, pixel_count(image), sizeof(Pixel));
}

void image_free(Image *image)
{
    free(image->pixels);
    *image = (Image){0};
}

Image image_copy(const Image *image)
{
    Image copy = {0};
    image_reshape(&copy, image->width, image->height);
    memcpy(copy.pixels, image->pixels, pixel_count(image) * sizeof(Pixel));
    return copy;
}

Image image_scaled(const Image *image, int width, int height)
{
    Image scaled = {0};
    image_reshape(&scaled, width, height);
    resize_rgba(&image->pixels->r, image->width, image->height, &scaled.pixels->r, width, height);
    return scaled;
}

void image_scale(Image *image, int width, int height)
{
    if (width == image->width && height == image->height)
        return;
    Image scaled = image_scaled(image, width, height);
    image_free(image);
    *image = scaled;
}

void image_flip(Image *image)
{
    for (int y = 0; y < image->height / 2; y++) {
        Pixel *upper = image->pixels + y * image->width;
        Pixel *lower = image->pixels + (image->height - 1 - y) * image->width;
        for (int x = 0; x < image->width; x++) {
            Pixel kept = upper[x];
            upper[x] = lower[x];
            lower[x] = kept;
        }
    }
}

bool image_decode(Bytes file, Image *image, Message *error)
{
    int channels_in_file;
    image->pixels =
        (Pixel *)stbi_load_from_memory((const stbi_uc *)file.data, (int)file.size, &image->width,
                                       &image->height, &channels_in_file, STBI_rgb_alpha);
    if (!image->pixels)
        return fail(error, "not an image that can be read; save it as PNG or JPEG");
    return true;
}
