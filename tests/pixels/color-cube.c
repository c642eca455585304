#include "support/harness.h"

static const Color black = {{0, 0, 0, 1}}, front = {{0.5, 0.5, 1, 0.4}}, back = {{0.5, 1, 1, 0.4}};
static const Point middle = {WIDTH / 2 + 5, HEIGHT / 2 + 9};

TEST(faces_blend_in_the_order_drawn)
{
    use("yaw=0 pitch=0");
    EXPECT(middle, over(back, over(front, black)));
    use("yaw=0 pitch=0 depth-test=on");
    EXPECT(middle, over(front, black));
    use("yaw=0 pitch=0 depth-test=on depth-write=off");
    EXPECT(middle, over(back, over(front, black)));
    use("yaw=0 pitch=0 faces=back");
    EXPECT(middle, over(back, black));
    use("yaw=0 pitch=0 faces=back-front");
    EXPECT(middle, over(front, over(back, black)));
}

TEST(stippling_keeps_alphas_share_of_pixels)
{
    for (int eighths = 0; eighths <= 8; eighths++) {
        use("yaw=0 pitch=0 stipple=on faces=front alpha=%g", eighths / 8.0);
        const Pixel *block = frame()->pixels + middle.y * WIDTH + middle.x;
        int kept = 0;
        for (int i = 0; i < 64; i++)
            kept += block[i / 8 * WIDTH + i % 8].b == 255;
        assert_int_equal(kept, 8 * eighths);
    }
}

TEST(two_culled_passes_are_exact_from_any_side)
{
    random_seed(1);
    for (int i = 0; i < 10; i++) {
        use("faces=back-front yaw=%f pitch=%f", random_between(0, 360), random_between(-90, 90));
        assert_int_equal(measure()->totals.wrong_pixels, 0);
    }
    use("depth-test=on");
    assert_true(pixels_of_kind("hidden-by-glass") > 10000);
}

RUN_WITH_GL(cmocka_unit_test(faces_blend_in_the_order_drawn),
            cmocka_unit_test(stippling_keeps_alphas_share_of_pixels),
            cmocka_unit_test(two_culled_passes_are_exact_from_any_side))
