#include "lab/render/png.h"

#include "load/allocate.h"

#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>

static void keep_png(void *context, void *data, int size)
{
    *(Bytes *)context = (Bytes){copy_text(data, (size_t)size), (size_t)size};
}

Bytes png_encode(const Image *image)
{
    size_t pixels = (size_t)image->width * (size_t)image->height;
    uint8_t *rgb = allocate(pixels, 3);
    for (size_t i = 0; i < pixels; i++)
        memcpy(rgb + 3 * i, image->pixels + i, 3);

    Bytes png = {0};
    stbi_write_png_compression_level = 1;
    /* "Up": trying all five filters on each row costs more than it saves. */
    stbi_write_force_png_filter = 2;
    stbi_write_png_to_func(keep_png, &png, image->width, image->height, 3, rgb, 0);
    free(rgb);
    return png;
}
