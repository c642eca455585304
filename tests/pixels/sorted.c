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
        Cause cause;
    } mistakes[] = {
        {"depth-test=off", CAUSE_OVER_SOLID}, {"depth-write=on", CAUSE_HIDDEN_BY_GLASS},
        {"sort=off", CAUSE_OUT_OF_ORDER},     {"opaque-first=off", CAUSE_OUT_OF_ORDER},
        {"unlock=off", CAUSE_MASK_LEFT_OFF},  {"crossed=on", CAUSE_OUT_OF_ORDER},
    };
    use("%s", "");
    assert_int_equal(measure()->wrong_pixels, 0);
    assert_false(report()->findings);
    for (int i = 0; i < COUNT(mistakes); i++) {
        use("%s", mistakes[i].settings);
        const Survey *exact = measure();
        CHECK(exact->wrong_pixels > WIDTH * HEIGHT / 50 &&
                  exact->causes[mistakes[i].cause].pixels == exact->wrong_pixels,
              "%s: %d wrong, %d for the expected cause", mistakes[i].settings, exact->wrong_pixels,
              exact->causes[mistakes[i].cause].pixels);
    }
}

RUN_WITH_GL(cmocka_unit_test(the_recipe_blends_far_to_near),
            cmocka_unit_test(each_mistake_is_seen_at_a_glance_and_named))
