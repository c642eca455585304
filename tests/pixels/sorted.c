#include "support/harness.h"

/* Head-on, in the middle; each colour is this far towards its triangle's red corner. */
static const Point middle = {WIDTH / 2, HEIGHT / 2};
static const Color green = {{0.553, 0.847, 0.4, 1}}, yellow = {{1, 0.819, 0.4, 0.4}};
static const Color blue = {{0.553, 0.4, 0.847, 0.4}}, black = {{0, 0, 0, 1}};

TEST(the_recipe_blends_far_to_near)
{
    use("scene=tutorial yaw=0");
    EXPECT(middle, over(blue, over(yellow, green)));
    use("scene=tutorial yaw=0 opaque-first=off");
    EXPECT(middle, green);
    use("scene=tutorial yaw=0 blend=off");
    EXPECT(middle, blue);
    use("scene=tutorial yaw=0 draws=0");
    EXPECT(middle, black);
    use("scene=tutorial yaw=0 draws=2");
    EXPECT(middle, over(yellow, green));
    use("scene=tutorial yaw=180 depth-test=off");
    EXPECT(middle, over(yellow, over(blue, green)));
    use("scene=tutorial yaw=180 depth-test=off sort=off");
    EXPECT(middle, over(blue, over(yellow, green)));
}

TEST(each_mistake_is_seen_at_a_glance_and_named)
{
    static const struct {
        const char *settings;
        const char *kind;
    } mistakes[] = {
        {"depth-test=off", "over-solid"}, {"depth-write=on", "hidden-by-glass"},
        {"sort=off", "out-of-order"},     {"opaque-first=off", "out-of-order"},
        {"unlock=off", "mask-left-off"},  {"crossed=on", "out-of-order"},
    };
    use("%s", "");
    assert_int_equal(measure()->totals.wrong_pixels, 0);
    assert_false(report()->findings);
    for (int i = 0; i < COUNT(mistakes); i++) {
        use("%s", mistakes[i].settings);
        int wrong = measure()->totals.wrong_pixels, named = pixels_of_kind(mistakes[i].kind);
        CHECK(wrong > WIDTH * HEIGHT / 50 && named == wrong,
              "%s: %d wrong, %d for the expected cause", mistakes[i].settings, wrong, named);
    }
}

RUN_WITH_GL(cmocka_unit_test(the_recipe_blends_far_to_near),
            cmocka_unit_test(each_mistake_is_seen_at_a_glance_and_named))
