#include "support/harness.h"

#define FLAT                                                                                       \
    "lighting=off floor=off background=0.2,0.6,0.4,0.8 sphere-color=0.8,0.2,0.6 "                  \
    "sphere-alpha=0.4 cone-color=0.2,1,0.8 cone-alpha=0.6 blend-color=0.6,0.2,1,0.4 "

static const Color background = {{0.2, 0.6, 0.4, 0.8}}, constant = {{0.6, 0.2, 1, 0.4}};
static const Color sphere = {{0.8, 0.2, 0.6, 0.4}}, cone = {{0.2, 1, 0.8, 0.6}};

/* Small, as there are many states to draw. */
enum { SIDE = 48 };

static Point sphere_only(void)
{
    return project((Orbit){30, 28, -25, 25, {0, 2.5, 0}}, SIDE, SIDE, -1.3, 2.5, 2.5);
}

static Point both(void)
{
    return project((Orbit){30, 28, -25, 25, {0, 2.5, 0}}, SIDE, SIDE, 0, 1, -3);
}

TEST(every_legal_pair_of_factors_under_every_equation)
{
    resize(SIDE, SIDE);
    int legal = 0;
    for (const Choice *equation = blend_equations; equation->name; equation++)
        for (const Choice *src = blend_factors; src->name; src++)
            for (const Choice *dst = blend_factors; dst->name; dst++) {
                use(FLAT "src=%s dst=%s equation=%s", src->name, dst->name, equation->name);
                if (!factors_allowed(&(Message){""}))
                    continue;
                Blending how = blending(src->value, dst->value, equation->value);
                how.constant = constant;
                EXPECT(sphere_only(), spec_blend(how, sphere, background));
                legal++;
            }
    assert_int_equal(legal, 3 * (15 * 14 - 8));
}

TEST(alpha_has_factors_and_an_equation_of_its_own)
{
    resize(SIDE, SIDE);
    for (int i = 0; i < 45; i++) {
        const Choice *src = &blend_factors[i % 15], *dst = &blend_factors[(5 * i + 3) % 14];
        const Choice *equation = &blend_equations[i / 15];
        use(FLAT "alpha-src=%s alpha-dst=%s alpha-equation=%s", src->name, dst->name,
            equation->name);
        Blending how = {GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_FUNC_ADD, src->value,
                        dst->value,   equation->value,        constant};
        EXPECT(sphere_only(), spec_blend(how, sphere, background));
    }
}

TEST(all_eight_depth_functions)
{
    /* Whether each passes a fragment that is nearer than the stored depth, and one farther. */
    static const struct {
        const char *name;
        bool nearer, farther;
    } functions[] = {
        {"NEVER", false, false}, {"LESS", true, false},    {"EQUAL", false, false},
        {"LEQUAL", true, false}, {"GREATER", false, true}, {"NOTEQUAL", true, true},
        {"GEQUAL", false, true}, {"ALWAYS", true, true},
    };
    resize(SIDE, SIDE);
    for (int i = 0; i < COUNT(functions); i++) {
        bool nearer = functions[i].nearer, farther = functions[i].farther;
        use(FLAT "depth-func=%s", functions[i].name);
        EXPECT(both(), nearer ? over(sphere, over(cone, background)) : background);

        use(FLAT "depth-func=%s order=sphere-first clear-depth=0", functions[i].name);
        EXPECT(both(), farther ? over(cone, over(sphere, background)) : background);

        use(FLAT "depth-func=%s order=sphere-first", functions[i].name);
        Color first = nearer ? over(sphere, background) : background;
        EXPECT(both(), nearer && farther ? over(cone, first) : first);
    }
}

RUN_WITH_GL(cmocka_unit_test(every_legal_pair_of_factors_under_every_equation),
            cmocka_unit_test(alpha_has_factors_and_an_equation_of_its_own),
            cmocka_unit_test(all_eight_depth_functions))
