#include "lab/import/exif.h"

#include <string.h>

enum { MARKER_EXIF = 0xE1, MARKER_SCAN = 0xDA, TAG_ORIENTATION = 0x112, ENTRY_SIZE = 12 };

/* 0 beyond the end. */
static uint32_t number_at(Bytes bytes, uint64_t at, int size, bool big_endian)
{
    uint32_t number = 0;
    for (int i = 0; i < size && at + size <= bytes.size; i++)
        number = number << 8 | (uint8_t)bytes.data[at + (big_endian ? i : size - 1 - i)];
    return number;
}

static uint32_t orientation_in(const char *note, size_t size)
{
    size_t prefix = size >= 6 && memcmp(note, "Exif", 5) == 0 ? 6 : 0;
    Bytes tiff = {note + prefix, size - prefix};
    bool big_endian = number_at(tiff, 0, 1, true) == 'M';
    uint64_t table = number_at(tiff, 4, 4, big_endian);
    for (uint32_t i = 0; i < number_at(tiff, table, 2, big_endian); i++)
        if (number_at(tiff, table + 2 + i * ENTRY_SIZE, 2, big_endian) == TAG_ORIENTATION)
            return number_at(tiff, table + 2 + i * ENTRY_SIZE + 8, 2, big_endian);
    return 1;
}

/* 1 is upright, and 2 to 8 are the other ways to turn and mirror a rectangle. */
static uint32_t orientation_of(Bytes file)
{
    for (uint64_t at = 8; number_at(file, 0, 4, true) == 0x89504E47 && at + 8 < file.size;
         at += 12 + (uint64_t)number_at(file, at, 4, true)) /* a PNG's chunks */
        if (memcmp(file.data + at + 4, "eXIf", 4) == 0)
            return orientation_in(file.data + at + 8, file.size - at - 8);
    if (number_at(file, 0, 2, true) != 0xFFD8)
        return 1;
    for (size_t at = 2; number_at(file, at, 1, true) == 0xFF;
         at += 2 + number_at(file, at + 2, 2, true)) {
        uint32_t marker = number_at(file, at + 1, 1, true);
        if (marker == MARKER_SCAN)
            break;
        if (marker == MARKER_EXIF && at + 10 < file.size &&
            memcmp(file.data + at + 4, "Exif", 5) == 0)
            return orientation_in(file.data + at + 4, file.size - at - 4);
    }
    return 1;
}

void exif_turn_upright(Bytes file, Image *image)
{
    uint32_t way = orientation_of(file);
    if (way < 2 || way > 8)
        return;
    bool on_its_side = way >= 5;
    bool from_right = way == 2 || way == 3 || way == 7 || way == 8;
    bool from_bottom = way == 3 || way == 4 || way == 6 || way == 7;

    Image upright = {0};
    image_reshape(&upright, on_its_side ? image->height : image->width,
                  on_its_side ? image->width : image->height);
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++) {
            int across = from_right ? image->width - 1 - x : x,
                down = from_bottom ? image->height - 1 - y : y;
            int at = on_its_side ? across * upright.width + down : down * upright.width + across;
            upright.pixels[at] = image->pixels[y * image->width + x];
        }
    image_free(image);
    *image = upright;
}
