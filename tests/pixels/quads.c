#include "support/harness.h"

static const Color navy = {{0, 0, 0.5, 1}}, texel = {{0.8, 0.4, 0.2, 0.6}};

static Point at(double x, double y, double z)
{
    return project((Orbit){60, 2, 0, 0, {0, 0, -1}}, WIDTH, HEIGHT, x, y, z);
}

TEST(the_top_left_shows_the_images_top_left)
{
    Pixel texels[] = {{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}, {9, 9, 9, 255}};
    control_named(&lab.settings, "texture")->use_image(&(Image){2, 2, texels});
    use("blend=off");
    EXPECT(at(-0.2, 0.2, -0.9), RGBA(1, 0, 0, 1));
    EXPECT(at(0.2, 0.2, -0.9), RGBA(0, 1, 0, 1));
    EXPECT(at(-0.2, -0.2, -0.9), RGBA(0, 0, 1, 1));
}

TEST(the_second_quad_blends_with_the_first_and_the_background)
{
    Blending brighten = blending(GL_DST_COLOR, GL_ONE, GL_FUNC_ADD);
    use_flat_texture((Pixel){204, 102, 51, 153});
    use("time=3");
    EXPECT(at(-0.2, 0, -1), texel);
    EXPECT(at(0.15, 0, -1), spec_blend(brighten, texel, texel));
    EXPECT(at(0.5, 0, -0.9), spec_blend(brighten, texel, navy));
    use("time=3 src=SRC_ALPHA dst=ONE_MINUS_SRC_ALPHA");
    EXPECT(at(0.5, 0, -0.9), over(texel, navy));
    use("time=3 src=CONSTANT_COLOR dst=ZERO blend-color=0.5,1,0,0.5");
    EXPECT(at(0.5, 0, -0.9), RGBA(0.4, 0.4, 0, 0.3));
    use("yaw=180");
    EXPECT(at(0, 0, -1), texel);
}

TEST(it_turns_round_at_one_half)
{
    const double moments[][2] = {{5, 0.5}, {7, 0.3}, {15, -0.5}, {18, -0.2}, {22, 0.2}};
    for (int i = 0; i < COUNT(moments); i++) {
        double outer_edge = moments[i][1] + copysign(0.3, moments[i][1]);
        use("blend=off time=%g", moments[i][0]);
        EXPECT(at(outer_edge * 0.96, 0, -0.9), texel);
        EXPECT(at(outer_edge * 1.04, 0, -0.9), navy);
    }
}

RUN_WITH_GL(cmocka_unit_test(the_top_left_shows_the_images_top_left),
            cmocka_unit_test(the_second_quad_blends_with_the_first_and_the_background),
            cmocka_unit_test(it_turns_round_at_one_half))
