/* The header-only libraries' code, compiled once. */
#include "load/libraries.h"

#define GLAD_GLES2_IMPLEMENTATION
#include <glad/gles2.h>

#include <jsmn.h>

#define STB_DS_IMPLEMENTATION
#include <stb_ds.h>

#define STB_IMAGE_IMPLEMENTATION
#define STBI_NO_STDIO
#include <stb_image.h>

/* stb replaced its resizer in 2023, and systems have one or the other. */
#define STB_IMAGE_RESIZE_IMPLEMENTATION
#if __has_include(<stb_image_resize2.h>)
#include <stb_image_resize2.h>
#define RESIZE(...) stbir_resize_uint8_linear(__VA_ARGS__, STBIR_4CHANNEL)
#else
#include <stb_image_resize.h>
#define RESIZE(...) stbir_resize_uint8(__VA_ARGS__, 4)
#endif

void resize_rgba(const uint8_t *from, int width, int height, uint8_t *to, int new_width,
                 int new_height)
{
    RESIZE(from, width, height, 0, to, new_width, new_height, 0);
}
