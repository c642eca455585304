#include "support/harness.h"

/* Porter and Duff split a pixel into the parts that only A covers, only B, and both. An operator
 * says who fills each. */
TEST(every_operator_follows_porter_and_duff)
{
    static const struct {
        const char *name;
        double only_a, only_b, both_a, both_b;
    } operators[] = {
        {"over", 1, 1, 1, 0},   {"clear", 0, 0, 0, 0},    {"src", 1, 0, 1, 0},
        {"dst", 0, 1, 0, 1},    {"dst-over", 1, 1, 0, 1}, {"in", 0, 0, 1, 0},
        {"dst-in", 0, 0, 0, 1}, {"out", 1, 0, 0, 0},      {"dst-out", 0, 1, 0, 0},
        {"atop", 0, 1, 1, 0},   {"dst-atop", 1, 0, 0, 1}, {"xor", 1, 1, 0, 0},
        {"plus", 1, 1, 1, 1},
    };
    const Color orange = {{1, 0.5, 0, 1}}, blue = {{0, 0.4, 1, 1}};
    for (int i = 0; i < COUNT(operators); i++)
        for (int side = -1; side <= 1; side++) {
            double a = side >= 0 ? 0.6 : 0, b = side <= 0 ? 0.8 : 0;
            double of_a = a * (1 - b) * operators[i].only_a + a * b * operators[i].both_a;
            double of_b = b * (1 - a) * operators[i].only_b + a * b * operators[i].both_b;
            Color expected;
            for (int c = 0; c < 4; c++)
                expected.v[c] = fmin(1, of_a * orange.v[c] + of_b * blue.v[c]);
            Point point = {WIDTH / 2 + 90 * side, HEIGHT / 2};
            use("operator=%s", operators[i].name);
            EXPECT(point, expected);
        }
}

TEST(both_cures_for_the_group_agree_and_differ_from_the_fault)
{
    use("scene=group fade=layer");
    Image by_layer = image_copy(frame());
    use("scene=group fade=depth");
    assert_in_range(count_different(&by_layer, frame(), 2), 0, 30);
    use("scene=group");
    assert_true(count_different(&by_layer, frame(), 2) > 300);
    image_free(&by_layer);
}

RUN_WITH_GL(cmocka_unit_test(every_operator_follows_porter_and_duff),
            cmocka_unit_test(both_cures_for_the_group_agree_and_differ_from_the_fault))
