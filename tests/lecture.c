/* Comparisons, the slice and the panel's widgets, on the sorted demo. */
#include "support/harness.h"

#include <stb_ds.h>
#include <string.h>

enum { BELOW_LABELS = 40 };

static void expect_half(const Image *split, int from, int to)
{
    const Image *plain = screenshot();
    for (int y = BELOW_LABELS; y < HEIGHT; y++)
        assert_memory_equal(split->pixels + y * WIDTH + from, plain->pixels + y * WIDTH + from,
                            (size_t)(to - from) * sizeof(Pixel));
}

TEST(each_half_of_a_comparison_is_the_plain_picture)
{
    static const char *const others[][2] = {
        {"view=exact", "sort=off view=exact"},
        {"step=2", "depth-test=off"},
        {"alpha=0.9 page=white", "sort=off alpha=0.9 page=white"}};
    for (int i = 0; i < COUNT(others); i++) {
        use("sort=off yaw=10");
        lab.settings.compare = message("%s", others[i][0]);
        Snapshot before = settings_save(&lab.settings);
        Image split = image_copy(screenshot());
        assert_memory_equal(&before, (Snapshot[]){settings_save(&lab.settings)}, sizeof before);
        lab.settings.compare = (Message){""};
        expect_half(&split, 0, WIDTH / 2 - 4);
        assert_true(count_different(&split, screenshot(), 2) > 3000);
        use("%s yaw=10", others[i][1]);
        expect_half(&split, WIDTH / 2 + 4, WIDTH);
        image_free(&split);
    }
}

TEST(the_probe_explains_the_side_that_it_is_on)
{
    use("sort=off");
    lab.settings.compare = message("depth-write=on blend=off");
    Image shown = image_copy(screenshot());
    Pacer pacer = {&lab.renderer, PROBE_PINNED, .y = HEIGHT / 2 + 20};
    for (pacer.x = WIDTH / 2 - 30; pacer.x < WIDTH / 2 + 60; pacer.x += 60) {
        assert_true(pacer_probe_now(&pacer));
        assert_int_equal(pixel_difference(pixel_from_color(pacer.probe.final),
                                          shown.pixels[pacer.y * WIDTH + pacer.x]),
                         0);
    }
    pacer.x = pacer.probe.x;
    pacer.probe_moment = renderer_moment(&lab.renderer);
    assert_true(pacer_probe_is_current(&pacer));
    lab.settings.divider = 1;
    assert_false(pacer_probe_is_current(&pacer));
    lab.settings.compare = (Message){""};
    probe_free(&pacer.probe);
    image_free(&shown);
}

TEST(the_slice_agrees_with_the_probe)
{
    static Slice slice;
    Probe probe = {0};
    int marks = 0;
    random_seed(15);
    for (int round = 0; round < 20; round++) {
        randomize_settings();
        int x = 110 + random_below(100), y = 80 + random_below(80);
        assert_true(study_pixel(&probe, &lab.renderer, x, y, &(Message){""}) &&
                    study_row(&slice, &lab.renderer, x, y, &(Message){""}));
        assert_int_equal(slice.mark_count, arrlen(probe.fragments));
        for (int i = 0; i < slice.mark_count; i++, marks++) {
            const SliceMark *mark = &slice.marks[i];
            assert_true(mark->draw == probe.fragments[i].draw &&
                        mark->depth == probe.fragments[i].depth);
            assert_int_equal(mark->rejected, probe.fragments[i].fate == FATE_DEPTH_FAILED);
            assert_true(mark->depth <= slice.marks->depth || mark->y <= slice.marks->y);
        }
    }
    assert_true(marks > 30);
    probe_free(&probe);
}

static Target window;

/* The last of the control's spots that has this in common with the example. */
static Rect spot_of(const char *name, Spot example)
{
    screen_draw(&lab.screen, window.framebuffer);
    for (int i = (int)arrlen(lab.screen.panel.spots) - 1; i >= 0; i--) {
        Spot spot = lab.screen.panel.spots[i];
        if (spot.control == control_named(&lab.settings, name) &&
            spot.direction == example.direction && spot.key == example.key &&
            spot.opens_list == example.opens_list && (spot.most > 0) == (example.most > 0) &&
            !spot.value == !example.value)
            return (Rect){lab.screen.layout.panel.x + spot.area.x, spot.area.y, spot.area.width,
                          spot.area.height};
    }
    fail_msg("%s has no such spot", name);
    return (Rect){0};
}

static void click(Rect area)
{
    screen_move(&lab.screen, area.x + area.width / 2, area.y + area.height / 2);
    screen_button(&lab.screen, false, true);
    screen_button(&lab.screen, false, false);
    screen_draw(&lab.screen, window.framebuffer);
}

static void expect_setting(const char *name, const char *value)
{
    assert_string_equal(value_text(control_named(&lab.settings, name)).text, value);
}

static void expect_to_stay_put(const char *toggle, bool starts_on)
{
    Rect box = spot_of(toggle, (Spot){.direction = 1});
    for (int clicks = 1; clicks <= 4; clicks++) {
        click(box);
        expect_setting(toggle, clicks % 2 == starts_on ? "off" : "on");
        assert_int_equal(spot_of(toggle, (Spot){.direction = 1}).y, box.y);
    }
}

TEST(widgets_work_and_stay_under_the_pointer)
{
    use("%s", "");
    assert_true(target_resize(&window, 900, 1200, 0));
    screen_resize(&lab.screen, 900, 1200, 1);
    expect_to_stay_put("blend", true);    /* it changes the formula's height, above it */
    expect_to_stay_put("measure", false); /* it opens or closes the report, above it */
    click(spot_of("sort", (Spot){.key = 'O'}));
    expect_setting("sort", "off");

    Rect slider = spot_of("alpha", (Spot){.most = 1});
    screen_move(&lab.screen, slider.x + 1, slider.y + 5);
    screen_button(&lab.screen, false, true);
    screen_move(&lab.screen, slider.x + (slider.width - 1) * 3 / 4, slider.y + 40);
    screen_button(&lab.screen, false, false);
    expect_setting("alpha", "0.75");

    click(spot_of("view", (Spot){.opens_list = true}));
    click(spot_of("view", (Spot){.value = ""}));
    expect_setting("view", "error");
}

TEST(a_step_quotes_what_it_changes)
{
    static const char *const quotes[] = {
        [2] = "glDisable(GL_DEPTH_TEST);", [5] = "// in the order: ", [6] = "// in the order: "};
    assert_true(target_resize(&window, 900, 1200, 0));
    screen_resize(&lab.screen, 900, 1200, 1);
    for (int step = 1; step < COUNT(quotes); step++) {
        screen_key(&lab.screen, '0' + step, false, false);
        screen_draw(&lab.screen, window.framebuffer);
        const char *said = lab.viewer.narrator.changed_calls.text;
        CHECK(!quotes[step] || strstr(said, quotes[step]) == said, "step %d: '%s'", step, said);
    }
}

TEST(keys_for_a_lecture)
{
    use("%s", "");
    lab.settings.step_was_chosen = false;
    screen_key(&lab.screen, 'N', false, false);
    expect_setting("step", "1");
    screen_key(&lab.screen, KEY_F11, false, false);
    screen_key(&lab.screen, KEY_PAGE_DOWN, false, false);
    expect_setting("step", "2");
    screen_key(&lab.screen, 'I', false, false);
    screen_key(&lab.screen, 'H', false, false);
    for (int open = 3; open >= 0; open--)
        assert_int_equal(screen_key(&lab.screen, KEY_ESCAPE, false, false),
                         open ? REQUEST_NONE : REQUEST_QUIT);
}

RUN_WITH_GL(cmocka_unit_test(each_half_of_a_comparison_is_the_plain_picture),
            cmocka_unit_test(the_probe_explains_the_side_that_it_is_on),
            cmocka_unit_test(the_slice_agrees_with_the_probe),
            cmocka_unit_test(widgets_work_and_stay_under_the_pointer),
            cmocka_unit_test(a_step_quotes_what_it_changes), cmocka_unit_test(keys_for_a_lecture))
