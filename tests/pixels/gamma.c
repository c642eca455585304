#include "support/harness.h"

#include <string.h>

TEST(the_patch_is_alpha_or_its_srgb_encoding)
{
    const Point middle = {WIDTH / 2, HEIGHT / 2};
    for (int quarters = 1; quarters <= 3; quarters++) {
        double alpha = quarters / 4.0, encoded = 1.055 * pow(alpha, 1 / 2.4) - 0.055;
        use("alpha=%f", alpha);
        EXPECT(middle, RGBA(alpha, alpha, alpha, 1));
        use("alpha=%f space=linear", alpha);
        EXPECT(middle, RGBA(encoded, encoded, encoded, 1));
    }
    const Pixel *column = frame()->pixels;
    for (int y = 1; y < HEIGHT; y++)
        assert_int_equal(column[y * WIDTH].r + column[(y - 1) * WIDTH].r, 255);
}

static int count_stuck(void)
{
    const Pixel *pixels = frame()->pixels;
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        count += pixels[i].r >= 23 && pixels[i].r <= 26;
    return count;
}

TEST(trails_stick_where_two_percent_is_half_a_step)
{
    if (strstr(lab.renderer.device_name, "softpipe")) /* it keeps floats from draw to draw */
        skip();
    use("scene=trails");
    assert_true(count_stuck() > 5000);
    use("scene=trails subtract=on");
    assert_true(count_stuck() < 1000);
}

RUN_WITH_GL(cmocka_unit_test(the_patch_is_alpha_or_its_srgb_encoding),
            cmocka_unit_test(trails_stick_where_two_percent_is_half_a_step))
