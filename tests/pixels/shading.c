#include "support/harness.h"

TEST(colour_comes_from_the_uniform_or_the_vertices)
{
    const Point middle = {WIDTH / 2, HEIGHT / 2};
    double lambert = 0.15 + 0.85 / sqrt(0.4 * 0.4 + 0.6 * 0.6 + 1);
    use("yaw=0 pitch=0 coloring=constant color=0.2,0.4,1");
    EXPECT(middle, RGBA(0.2 * lambert, 0.4 * lambert, lambert, 1));

    /* On the face z = 1, shared corners make red and green rise with x and y. */
    Point off_center = project((Orbit){30, 8, 0, 0, {0}}, WIDTH, HEIGHT, 0.6, -0.4, 1);
    use("yaw=0 pitch=0 lighting=off vertices=8");
    EXPECT(off_center, RGBA(0.8, 0.3, 1, 1));
    use("yaw=0 pitch=0 lighting=off");
    EXPECT(off_center, RGBA(0.5, 0.5, 1, 1));
}

TEST(noise_differs_from_pixel_to_pixel_in_a_wide_picture)
{
    resize(5000, 60);
    use("coloring=fragment lighting=off");
    const Pixel *row = frame()->pixels + 30 * 5000;
    for (int x = 2495; x < 2505; x++)
        assert_true(pixel_difference(row[x], row[x + 1]) > 0);
}

RUN_WITH_GL(cmocka_unit_test(colour_comes_from_the_uniform_or_the_vertices),
            cmocka_unit_test(noise_differs_from_pixel_to_pixel_in_a_wide_picture))
