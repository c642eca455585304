#include "lab/import/image_file.h"
#include "support/harness.h"

#include <stb_ds.h>
#include <stb_image_write.h>
#include <string.h>

static void append(void *file, void *data, int size)
{
    memcpy(arraddnptr(*(char **)file, size), data, (size_t)size);
}

TEST(every_format_loads_whole_and_is_refused_when_cut_short)
{
    enum { ACROSS = 37, DOWN = 21 };
    uint8_t rgb[ACROSS * DOWN * 3];
    for (int i = 0; i < COUNT(rgb); i++)
        rgb[i] = (uint8_t)(40 * (i % 3) + 4 * (i / 3 % ACROSS));

    char *files[4] = {0};
    stbi_write_png_to_func(append, &files[0], ACROSS, DOWN, 3, rgb, 0);
    stbi_write_bmp_to_func(append, &files[1], ACROSS, DOWN, 3, rgb);
    stbi_write_tga_to_func(append, &files[2], ACROSS, DOWN, 3, rgb);
    stbi_write_jpg_to_func(append, &files[3], ACROSS, DOWN, 3, rgb, 100);
    for (int i = 0; i < COUNT(files); i++) {
        Image image = {0};
        Message error;
        CHECK(image_decode_checked((Bytes){files[i], arrlenu(files[i])}, &image, &error), "%s",
              error.text);
        assert_in_range(pixel_difference(image.pixels[20 * ACROSS + 10], (Pixel){40, 80, 120, 255}),
                        0, 3);
        image_free(&image);
        for (size_t size = 1; size + 8 < arrlenu(files[i]); size += 7)
            CHECK(!image_decode_checked((Bytes){files[i], size}, &image, &error),
                  "format %d at %zu", i, size);
        arrfree(files[i]);
    }
}

TEST(an_image_over_the_limit_is_refused_from_its_header)
{
    static const char header[] =
        "\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR\0\0\x40\x01\0\1\0\0\x08\x06\0\0\0";
    Message error;
    assert_false(image_decode_checked((Bytes){header, sizeof header}, &(Image){0}, &error));
    assert_non_null(strstr(error.text, "16385x65536, over the limit"));
}

/* Left half orange, right half blue; the top half has green too. */
static void check_quarters(int width, int height)
{
    Image image = {0};
    image_reshape(&image, width, height);
    for (int i = 0; i < width * height; i++) {
        bool left = i % width < width / 2, top = i / width < height / 2;
        image.pixels[i] = (Pixel){left ? 255 : 0, top ? 102 : 0, left ? 0 : 255, 255};
    }
    asset_hand_over(control_named(&lab.settings, "texture"), &(Asset){.image = image});
    use("blend=off");
    EXPECT(((Point){WIDTH / 2 - 25, HEIGHT / 2 - 25}), RGBA(1, 0.4, 0, 1));
    EXPECT(((Point){WIDTH / 2 + 25, HEIGHT / 2 + 25}), RGBA(0, 0, 1, 1));
}

TEST(odd_and_oversized_images_are_neither_black_nor_sheared)
{
    check_quarters(13, 11);
    check_quarters(301, 203);
    int real_limit = gl_features.max_texture_size;
    gl_features.max_texture_size = 64;
    check_quarters(301, 33);
    gl_features.max_texture_size = real_limit;
}

RUN_WITH_GL(cmocka_unit_test(every_format_loads_whole_and_is_refused_when_cut_short),
            cmocka_unit_test(an_image_over_the_limit_is_refused_from_its_header),
            cmocka_unit_test(odd_and_oversized_images_are_neither_black_nor_sheared))
