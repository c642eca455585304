#include "support/harness.h"

/* Head-on from 20 away, the middle pixel sees this point of the wall. */
static const Point middle = {WIDTH / 2, HEIGHT / 2};
static const vec3s point = {{0.022f, 4.978f, 0.5f}};

static const vec3s places[] = {{{0, 7, 3}}, {{2.5f, 3, 3}}, {{-2.5f, 3, 3}}};
static const vec3s directions[] = {{{0, -2, -0.1f}}, {{-0.5f, 1, -0.1f}}, {{0.5f, 1, -0.1f}}};

/* The three lights are red, green and blue, so each fills one channel. */
static Color lit(bool spot, double cutoff, double exponent)
{
    Color color = {{0.1, 0.1, 0.1, 1}};
    for (int i = 0; i < 3; i++) {
        vec3s normal = glms_normalize(spot ? glms_vec3_sub(GLMS_ZUP, directions[i]) : GLMS_ZUP);
        double lambert = glms_dot(normal, glms_normalize(glms_vec3_sub(places[i], point)));
        color.v[i] = fmin(1, color.v[i] + (lambert > cutoff ? pow(lambert, exponent) : 0));
    }
    return color;
}

TEST(the_wall_sums_its_lights)
{
    use("pitch=0 distance=20");
    EXPECT(middle, lit(false, 0.4, 1));
    use("pitch=0 distance=20 cutoff=0.7 falloff=flat");
    EXPECT(middle, lit(false, 0.7, 0));
    use("pitch=0 distance=20 kind=spot falloff=exponential");
    EXPECT(middle, lit(true, 0, 4));
}

RUN_WITH_GL(cmocka_unit_test(the_wall_sums_its_lights))
