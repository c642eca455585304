#include "support/harness.h"

/* Seen head-on, the middle pixel is 0.0042 right of and below the origin. That is this far towards
 * the red corner of the upright triangles, and of the upside-down one. */
static const double upright = 0.2563, inverted = 0.3021;
static const Point middle = {WIDTH / 2, HEIGHT / 2};

static Color reddened(double r, double g, double b, double share)
{
    return RGBA(r + (1 - r) * share, g + (0.4 - g) * share, b + (0.4 - b) * share, 0.4);
}

static Color stacked(Blending how, Color background)
{
    Color green = reddened(0.4, 1, 0.4, upright), yellow = reddened(1, 1, 0.4, inverted);
    Color blue = reddened(0.4, 0.4, 1, upright);
    return spec_blend(how, blue, spec_blend(how, yellow, spec_blend(how, green, background)));
}

TEST(three_layers_follow_each_blend_function)
{
    use("yaw=0 pitch=0");
    EXPECT(middle,
           stacked(blending(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_FUNC_ADD), RGBA(0, 0, 0, 1)));
    use("yaw=0 pitch=0 src=DST_COLOR dst=ZERO background=1,1,1");
    EXPECT(middle, stacked(blending(GL_DST_COLOR, GL_ZERO, GL_FUNC_ADD), RGBA(1, 1, 1, 1)));
    use("yaw=0 pitch=0 dst=ONE");
    EXPECT(middle, stacked(blending(GL_SRC_ALPHA, GL_ONE, GL_FUNC_ADD), RGBA(0, 0, 0, 1)));
    use("yaw=0 pitch=0 blend=off");
    EXPECT(middle, reddened(0.4, 0.4, 1, upright));
}

TEST(the_page_and_the_alpha_view_follow_destination_alpha)
{
    use("background=0.2,0.1,0,0.5 page=white");
    assert_true(is_close(color_of(screenshot()->pixels[0]), RGBA(0.7, 0.6, 0.5, 1), 1));
    use("background=0.2,0.1,0,0.4 view=alpha");
    assert_true(is_close(color_of(screenshot()->pixels[0]), RGBA(0.4, 0.4, 0.4, 1), 0));
}

TEST(antialiasing_averages_four_samples)
{
    use("blend=off");
    resize(2 * WIDTH, 2 * HEIGHT);
    const Pixel *fine = frame()->pixels;
    resize(WIDTH, HEIGHT);
    use("blend=off antialias=on");
    const Pixel *smooth = screenshot()->pixels;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) {
            const Pixel *p = fine + 4 * y * WIDTH + 2 * x, *below = p + 2 * WIDTH;
            double average = (p[0].g + p[1].g + below[0].g + below[1].g) / 4.0;
            assert_true(fabs(smooth[y * WIDTH + x].g - average) <= 1.5);
        }
}

RUN_WITH_GL(cmocka_unit_test(three_layers_follow_each_blend_function),
            cmocka_unit_test(the_page_and_the_alpha_view_follow_destination_alpha),
            cmocka_unit_test(antialiasing_averages_four_samples))
