/* The code of the header-only libraries that only the lab uses, compiled once. */
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

#ifdef __EMSCRIPTEN__
#include <stb_image_write.h>
#else
#include <stdlib.h>
#include <zlib.h>

/* Three times as fast as stb's own, which is most of a 4K screenshot. */
static unsigned char *deflate_quickly(unsigned char *data, int size, int *packed_size, int quality)
{
    uLongf room = compressBound(size);
    unsigned char *packed = malloc(room);
    if (packed)
        compress2(packed, &room, data, size,
                  quality < Z_BEST_COMPRESSION ? quality : Z_BEST_COMPRESSION);
    *packed_size = (int)room;
    return packed;
}
#define STBIW_ZLIB_COMPRESS deflate_quickly
#include <stb_image_write.h>
#endif
