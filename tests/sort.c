#include "sort.h"
#include "support/check.h"

#include <float.h>
#include <math.h>

static void check_sorter(void (*sort)(SortItem *items, int count))
{
    static const float awkward[] = {0.0f,     -0.0f,  1,       -1,       FLT_MIN,
                                    -FLT_MIN, 1e-42f, FLT_MAX, -INFINITY};
    random_seed(2);
    for (int round = 0; round < 200; round++) {
        SortItem items[300];
        float depths[COUNT(items)];
        int count = random_below(COUNT(items));
        for (int i = 0; i < count; i++) {
            depths[i] =
                random_below(3) ? random_between(-5, 5) : awkward[random_below(COUNT(awkward))];
            items[i] = (SortItem){depths[i], i};
        }
        sort(items, count);

        /* Strictly ordered by depth and then index, so no item can be there twice. */
        for (int i = 0; i < count; i++) {
            assert_true(items[i].depth == depths[items[i].index]);
            assert_true(
                i == 0 || items[i - 1].depth > items[i].depth ||
                (items[i - 1].depth == items[i].depth && items[i - 1].index < items[i].index));
        }
    }
}

TEST(both_sorts_are_stable_and_far_to_near)
{
    check_sorter(sort_by_radix);
    check_sorter(sort_by_comparing);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(both_sorts_are_stable_and_far_to_near)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
