#include "support/harness.h"

TEST(the_nearer_square_wins_only_with_the_test)
{
    const Point both = {WIDTH / 2 + 12, HEIGHT / 2};
    use("scene=squares yaw=0 pitch=0");
    EXPECT(both, RGBA(1, 0.55, 0.1, 1));
    use("scene=squares yaw=0 pitch=0 depth-test=off");
    EXPECT(both, RGBA(0.15, 0.45, 0.95, 1));
}

TEST(each_fault_is_named_and_each_cure_has_no_finding)
{
    static const char *const cases[][2] = {{"scene=walls near=0.001", "z-fighting"},
                                           {"scene=walls", ""},
                                           {"offset=off", "z-fighting"},
                                           {"", ""},
                                           {"scene=panels", "out-of-order"},
                                           {"scene=panels sort=side", ""}};
    resize(800, 600);
    for (int i = 0; i < COUNT(cases); i++) {
        use("%s", cases[i][0]);
        assert_string_equal(diagnosis().text, cases[i][1]);
    }
}

RUN_WITH_GL(cmocka_unit_test(the_nearer_square_wins_only_with_the_test),
            cmocka_unit_test(each_fault_is_named_and_each_cure_has_no_finding))
