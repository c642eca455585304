/* The header-only libraries' code, compiled once. */
#define STB_DS_IMPLEMENTATION
#include <stb_ds.h>

#define STB_IMAGE_IMPLEMENTATION
#define STBI_NO_STDIO
#include <stb_image.h>

#define STB_IMAGE_RESIZE_IMPLEMENTATION
#include <stb_image_resize.h>

#ifdef BLENDLAB_HAS_ZLIB /* three times as fast as stb's own, which is most of a 4K screenshot */
#include <zlib.h>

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
#endif

#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

#include <jsmn.h>
