#include "support/harness.h"

static const Point middle = {WIDTH / 2 + 5, HEIGHT / 2 + 9};

static Color lit(double weight, double alpha)
{
    return RGBA(0.8 * weight, 0.4 * weight, 0.2 * weight, alpha);
}

TEST(the_near_and_far_faces_add_up)
{
    Blending add = blending(GL_SRC_ALPHA, GL_ONE, GL_FUNC_ADD);
    double toward_eye = 0.2 + 0.8 / sqrt(1 + 2 * 0.25 * 0.25);
    Color first = spec_blend(add, lit(toward_eye, 0.5), RGBA(0, 0, 0, 1));
    use_flat_texture((Pixel){204, 102, 51, 255});
    use("%s", "");
    EXPECT(middle, spec_blend(add, lit(0.2, 0.5), first));
    use("depth-test=on");
    EXPECT(middle, first);
    use("blend=off");
    EXPECT(middle, lit(toward_eye, 1));
    use("blend=off depth-test=off");
    EXPECT(middle, lit(0.2, 1));
    use("blend=off lighting=off");
    EXPECT(middle, lit(1, 1));
}

TEST(the_image_is_upright_on_the_front)
{
    Pixel texels[64];
    for (int i = 0; i < COUNT(texels); i++)
        texels[i] = (Pixel){i % 8 < 4 ? 255 : 0, i / 8 < 4 ? 255 : 0, 0, 255};
    control_named(&lab.settings, "texture")->use_image(&(Image){8, 8, texels});
    use("blend=off lighting=off");
    EXPECT(project((Orbit){45, 5, 0, 0, {0}}, WIDTH, HEIGHT, -0.5, 0.5, 1), RGBA(1, 1, 0, 1));
    EXPECT(project((Orbit){45, 5, 0, 0, {0}}, WIDTH, HEIGHT, -0.5, -0.5, 1), RGBA(1, 0, 0, 1));
}

TEST(time_turns_it_three_degrees_a_second)
{
    use("time=5 spin=2");
    Image turned = image_copy(frame());
    use("pitch=30 yaw=-30");
    assert_int_equal(count_different(&turned, frame(), 0), 0);
    assert_int_equal(measure()->totals.wrong_pixels, 0); /* a sum is the same in any order */
    image_free(&turned);
}

RUN_WITH_GL(cmocka_unit_test(the_near_and_far_faces_add_up),
            cmocka_unit_test(the_image_is_upright_on_the_front),
            cmocka_unit_test(time_turns_it_three_degrees_a_second))
