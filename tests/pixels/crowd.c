#include "support/harness.h"

TEST(both_sorters_batched_or_not_draw_the_exact_picture)
{
    use("count=3000 time=2");
    Image expected = image_copy(frame());
    assert_int_equal(measure()->wrong_pixels, 0);
    static const char *const others[] = {"sorter=qsort", "batch=off", "sorter=qsort batch=off"};
    for (int i = 0; i < COUNT(others); i++) {
        use("count=3000 time=2 %s", others[i]);
        assert_int_equal(count_different(&expected, frame(), 0), 0);
    }
    use("count=3000 time=2 sort=off");
    assert_true(measure()->cause_pixels[CAUSE_OUT_OF_ORDER] > 10000);
    image_free(&expected);
}

TEST(a_large_crowd_is_exact_or_says_what_it_needs)
{
    use("count=20000");
    Scene scene;
    assert_int_equal(session_scene(&scene, &(Message){""}), gl_features.large_indices);
    if (gl_features.large_indices)
        assert_int_equal(measure()->wrong_pixels, 0);
}

RUN_WITH_GL(cmocka_unit_test(both_sorters_batched_or_not_draw_the_exact_picture),
            cmocka_unit_test(a_large_crowd_is_exact_or_says_what_it_needs))
