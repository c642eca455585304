#include "support/harness.h"

#include <stb_ds.h>

static double brightness(const Image *image)
{
    double sum = 0;
    for (int i = 0; i < image->width * image->height; i++)
        sum += image->pixels[i].g;
    return sum;
}

TEST(both_sorters_batched_or_not_draw_the_exact_picture)
{
    use("count=3000 time=2");
    Image expected = image_copy(frame());
    assert_int_equal(measure()->totals.wrong_pixels, 0);
    static const char *const others[] = {"sorter=qsort", "batch=off", "sorter=qsort batch=off"};
    for (int i = 0; i < COUNT(others); i++) {
        use("count=3000 time=2 %s", others[i]);
        assert_int_equal(count_different(&expected, frame(), 0), 0);
    }
    use("count=3000 time=2 shape=quads");
    assert_float_equal(brightness(frame()) / brightness(&expected), 1, 0.03); /* edges may differ */
    use("count=3000 time=2 sort=off");
    assert_true(pixels_of_kind("out-of-order") > 10000);
    image_free(&expected);
}

/* Desktop GL rounds a point's size to whole pixels, unless points are sprites as they are in ES. */
TEST(desktop_points_cover_the_pixels_that_quads_do)
{
    if (gl_features.api != GL_API_DESKTOP)
        skip();
    use("count=3000 time=2 shape=quads");
    Image quads = image_copy(frame());
    use("count=3000 time=2 shape=points");
    int different = count_different(&quads, frame(), 2);
    CHECK(different < WIDTH * HEIGHT / 100, "%d pixels differ", different);
    image_free(&quads);
}

TEST(the_probe_finds_the_same_squares_among_thousands_of_draws)
{
    if (!can_inspect())
        skip();
    Probe batched = {0}, single = {0};
    for (int x = 100; x < 220; x += 15) {
        use("count=3000");
        assert_true(study_pixel(&batched, &lab.renderer, x, 120, &(Message){""}));
        use("count=3000 batch=off");
        assert_true(study_pixel(&single, &lab.renderer, x, 120, &(Message){""}));
        assert_int_equal(arrlen(single.fragments), arrlen(batched.fragments));
        for (int i = 0; i < arrlen(single.fragments); i++)
            assert_int_equal(single.fragments[i].draw - 1, batched.fragments[i].primitive);
        assert_in_range(
            pixel_difference(pixel_from_color(single.final), frame()->pixels[120 * WIDTH + x]), 0,
            2);
    }
    probe_free(&batched);
    probe_free(&single);
}

TEST(a_large_crowd_is_exact_or_says_what_it_needs)
{
    use("count=20000 shape=quads");
    Drawing drawing;
    assert_int_equal(renderer_drawing(&lab.renderer, &drawing, &(Message){""}),
                     gl_features.large_indices);
    if (gl_features.large_indices)
        assert_int_equal(measure()->totals.wrong_pixels, 0);
}

RUN_WITH_GL(cmocka_unit_test(both_sorters_batched_or_not_draw_the_exact_picture),
            cmocka_unit_test(desktop_points_cover_the_pixels_that_quads_do),
            cmocka_unit_test(the_probe_finds_the_same_squares_among_thousands_of_draws),
            cmocka_unit_test(a_large_crowd_is_exact_or_says_what_it_needs))
