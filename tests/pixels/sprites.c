#include "support/harness.h"

static const Color night = {{0.05, 0.07, 0.18, 1}};

/* Where the near sprite on the dark side covers nothing else. */
static Point near_sprite(void)
{
    return project((Orbit){0, 2, 0, 0, {0}}, WIDTH, HEIGHT, 0.74, -0.3, 0);
}

TEST(straight_and_premultiplied_alpha_agree_on_rgb_but_not_on_alpha)
{
    Color straight = over(RGBA(0.8, 0.4, 0.2, 0.5), night), opaque = straight;
    opaque.v[3] = 1;
    assert_float_equal(straight.v[3], 0.75, 1e-9);
    use_flat_texture((Pixel){204, 102, 51, 255});
    use("alpha=0.5");
    EXPECT(near_sprite(), straight);
    use("alpha=0.5 separate=on");
    EXPECT(near_sprite(), opaque);
    use("alpha=0.5 premultiply=on");
    EXPECT(near_sprite(), opaque);
    use("premultiply=on glow=1");
    EXPECT(near_sprite(), RGBA(0.85, 0.47, 0.38, 1));
}

static int darkest_on_the_light_side(void)
{
    int darkest = 255;
    const Pixel *pixels = frame()->pixels;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        if (i % WIDTH < WIDTH / 2)
            darkest = min_int(darkest, pixels[i].r);
    return darkest;
}

TEST(only_straight_alpha_has_a_fringe)
{
    /* White over a wall of 0.8. Halfway to a clear black texel it is 0.5 * 0.5 + 0.8 * 0.5. */
    Pixel texels[] = {{255, 255, 255, 255}, {0}, {255, 255, 255, 255}, {0}};
    control_named(&lab.settings, "texture")->use_image(&(Image){2, 2, texels});
    use("%s", "");
    assert_true(darkest_on_the_light_side() <= 0.66 * 255);
    use("premultiply=on");
    assert_true(darkest_on_the_light_side() >= 0.8 * 255 - 2);
}

TEST(each_mistake_is_named_and_each_fix_is_clean)
{
    static const char *const expected[] = {"dark-fringe?",
                                           "",
                                           "hidden-by-glass",
                                           "",
                                           "leaks-page",
                                           "",
                                           "",
                                           "alpha-applied-twice?",
                                           "alpha-not-applied?",
                                           "dark-fringe?",
                                           "",
                                           "",
                                           "black-texture"};
    for (int i = 0; i < COUNT(expected); i++) {
        use("%s", demo.steps[i].settings);
        assert_string_equal(diagnosis().text, expected[i]);
    }
}

RUN_WITH_GL(cmocka_unit_test(each_mistake_is_named_and_each_fix_is_clean),
            cmocka_unit_test(straight_and_premultiplied_alpha_agree_on_rgb_but_not_on_alpha),
            cmocka_unit_test(only_straight_alpha_has_a_fringe))
