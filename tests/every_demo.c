/* What must hold of any demo. It is linked with each in turn. */
#include "careless.h"
#include "extra/read_back.h"
#include "lab/state/links.h"
#include "support/harness.h"

#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

/* A demo may lack an extension that a step needs, but only where extensions were removed. */
static bool use_step(int step)
{
    use("step=%d %s", step, demo.steps[step - 1].settings);
    keep_scene_small();
    Drawing drawing;
    Message reason;
    bool available = renderer_drawing(&lab.renderer, &drawing, &reason);
    CHECK(available || (getenv("MESA_EXTENSION_OVERRIDE") && strstr(reason.text, "lacks")), "%s",
          reason.text);
    return available;
}

TEST(every_step_draws_something_and_the_same_again)
{
    for (int step = 1; step <= demo.step_count; step++) {
        if (!use_step(step))
            continue;
        Image first = image_copy(frame());
        int unlike_corner = 0;
        for (int i = 0; i < WIDTH * HEIGHT; i++)
            unlike_corner += pixel_difference(first.pixels[i], first.pixels[0]) > 8;
        CHECK(unlike_corner > 500, "step %d is nearly blank", step);

        unsigned last = can_inspect() ? VIEW_ERROR : VIEW_ALPHA;
        for (lab.settings.view = VIEW_COLOR; lab.settings.view <= last; lab.settings.view++)
            if (is_thorough() || lab.settings.view == last - step % last)
                screenshot();
        use_step(step);
        CHECK(count_different(&first, frame(), 0) == 0, "step %d came out differently", step);
        image_free(&first);
    }
}

TEST(an_ordinary_loop_that_resets_nothing_draws_the_same)
{
    enum { ROUNDS = 40 };
    Target target = {0};
    Image looped[ROUNDS] = {0};
    const Rect whole = {0, 0, WIDTH, HEIGHT};
    assert_true(target_resize(&target, WIDTH, HEIGHT, TARGET_DEPTH));
    gl_state_reset(target.framebuffer, whole);
    random_seed(3);
    for (int round = 0; round < ROUNDS; round++) {
        randomize_settings();
        assert_null(demo.prepare ? demo.prepare(WIDTH, HEIGHT) : NULL);
        Frame view = camera_frame(&lab.settings.camera, WIDTH, HEIGHT, lab.settings.time);
        glBindFramebuffer(GL_FRAMEBUFFER, view.framebuffer = target.framebuffer);
        demo.draw(&view);
        read_pixels(whole, &looped[round]);
        image_flip(&looped[round]);
    }
    random_seed(3);
    for (int round = 0; round < ROUNDS; round++) {
        randomize_settings();
        CHECK(count_different(&looped[round], frame(), 0) == 0, "round %d differs", round);
        image_free(&looped[round]);
    }
    target_free(&target);
}

/* The calls too: some controls change how the same picture is made. */
static bool changes_calls_or_pixels(const Control *control, int direction, bool pixels_only)
{
    CallList before = {0}, after = {0};
    Message error;
    Image picture = image_copy(frame());
    assert_true(renderer_draw(&lab.renderer, &before, &error));
    value_step(control, 0, direction);
    keep_scene_small();
    bool changed = false;
    if (factors_allowed(&error)) {
        assert_true(renderer_draw(&lab.renderer, &after, &error));
        changed = count_different(&picture, frame(), 2) > 20 ||
                  (!pixels_only && arrlen(before.lines) != arrlen(after.lines));
    }
    calls_free(&before);
    calls_free(&after);
    image_free(&picture);
    return changed;
}

TEST(every_control_changes_something_in_some_step)
{
    for (const Control *control = lab.settings.controls;
         control < lab.settings.controls + demo.control_count; control++) {
        bool checked_elsewhere =
            strstr(" sorter shape blend-color ",
                   message(" %s ", control->name).text); /* pixels/ checks these */
        bool changed = is_file(control) || checked_elsewhere;
        for (int attempt = 0; attempt < 4 * demo.step_count && !changed; attempt++) {
            use_step(1 + attempt / 4);
            lab.settings.time += 3;
            if (attempt % 2)
                value_step(control, 0, 1);
            changed = factors_allowed(&(Message){""}) &&
                      changes_calls_or_pixels(control, attempt % 4 < 2 ? 1 : -1,
                                              strcmp(control->name, "batch") != 0);
        }
        CHECK(changed, "%s changes nothing", control->name);
    }
}

static Blending blending_of(const Blend *b)
{
    vec4s c = b->constant;
    return (Blending){b->src_rgb,   b->dst_rgb,        b->equation_rgb,         b->src_alpha,
                      b->dst_alpha, b->equation_alpha, RGBA(c.x, c.y, c.z, c.w)};
}

static void check_history(const Probe *probe, Pixel in_frame)
{
    Color running = color_of_vector(probe->clear);
    for (int i = 0; i < arrlen(probe->fragments); i++) {
        const ProbedFragment *fragment = &probe->fragments[i];
        Color expected = running, source = color_of_vector(fragment->source);
        assert_true(is_close(color_of_vector(fragment->before), running, 0));
        if (fragment->fate == FATE_DRAWN && fragment->blend.enabled)
            expected = spec_blend(blending_of(&fragment->blend), source, running);
        if (fragment->fate == FATE_DRAWN && !fragment->blend.enabled)
            expected = source;
        if (!fragment->blend.writes[3])
            expected.v[3] = running.v[3];
        running = color_of_vector(fragment->after);
        CHECK(is_close(running, expected, 2), "fragment %d gives %s, but its sum is %s", i,
              describe(running).text, describe(expected).text);
    }
    CHECK(is_close(running, color_of(in_frame), 0),
          "the probe of %d,%d ends at %s, the frame at %s", probe->x, probe->y,
          describe(running).text, describe(color_of(in_frame)).text);
}

TEST(the_probe_explains_random_pixels)
{
    random_seed(4);
    Probe probe = {0};
    int fragments_seen = 0;
    for (int round = 0; round < 12; round++) {
        randomize_settings();
        const Image *picture = frame();
        const Measured *exact = measure();
        for (int i = 0; i < 6; i++) {
            int x = WIDTH / 2 - 40 + random_below(80), y = HEIGHT / 2 - 30 + random_below(60);
            Message error;
            CHECK(study_pixel(&probe, &lab.renderer, x, y, &error), "%s", error.text);
            check_history(&probe, picture->pixels[y * WIDTH + x]);
            Pixel probed = pixel_from_color(probe.exact);
            assert_memory_equal(&probed, &exact->exact.pixels[(HEIGHT - 1 - y) * WIDTH + x], 4);
            fragments_seen += (int)arrlen(probe.fragments);
        }
    }
    assert_true(fragments_seen > 20);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    probe_free(&probe);
}

TEST(the_exact_picture_ignores_order_and_depth_settings)
{
    static const char *const irrelevant[] = {"depth-test", "depth-write", "depth-func",   "sort",
                                             "order",      "unlock",      "opaque-first", "method"};
    if (demo.unjudged)
        skip();
    use("yaw=%f", demo.camera.yaw + 7);
    keep_scene_small();
    Image expected = image_copy(&measure()->exact);
    for (int i = 0; i < COUNT(irrelevant); i++) {
        if (!control_named(&lab.settings, irrelevant[i]))
            continue;
        value_step(control_named(&lab.settings, irrelevant[i]), 0, 1);
        const Measured *exact = measure();
        int where_surfaces_cross = 20; /* ties keep their draw order */
        CHECK(count_different(&expected, &exact->exact, 2) <= where_surfaces_cross,
              "%s changed the exact picture", irrelevant[i]);
    }
    image_free(&expected);
}

TEST(steps_are_rebuilt_from_their_fragments)
{
    for (int step = 1; step <= demo.step_count; step++) {
        use_step(step);
        Message kinds = diagnosis();
        CHECK(!strstr(kinds.text, "gl-error") && !strstr(kinds.text, "not-cleared") &&
                  !strstr(kinds.text, "nothing-drawn"),
              "step %d: %s", step, kinds.text);
        CHECK(measure()->totals.unjudged_pixels == (demo.unjudged ? WIDTH * HEIGHT : 0),
              "step %d: its fragments do not give its pixels", step);
    }
}

/* color-cube opens with its tutorial's own picture, whose faces are not sorted. */
TEST(the_finished_result_gets_no_finding_and_no_hint)
{
    use("%s", "");
    if (!settings_show_result(&lab.settings) || strcmp(demo_name, "color-cube") == 0)
        skip();
    keep_scene_small();
    assert_string_equal(diagnosis().text, "");
    assert_int_equal(report()->verdict, demo.unjudged ? VERDICT_INCOMPLETE : VERDICT_CLEAN);
}

TEST(a_shared_command_gives_the_same_settings)
{
    random_seed(5);
    for (int round = 0; round < 200; round++) {
        randomize_settings();
        lab.settings.step = 1 + random_below(demo.step_count);
        Snapshot shared = settings_save(&lab.settings);
        char *command = link_as_command(&lab.settings, &lab.options, WIDTH, HEIGHT);
        const char *words[2 * MAX_CONTROLS];
        int count = 0;
        for (char *word = strtok(command, " "); word; word = strtok(NULL, " "))
            words[count++] = word;

        settings_restore(&lab.settings, &lab.settings.defaults);
        Message error;
        CHECK(options_parse(&lab.options, &lab.settings, count, words, &error), "%s", error.text);
        Snapshot parsed = settings_save(&lab.settings);
        assert_memory_equal(&shared, &parsed, sizeof shared);
        assert_int_equal(lab.options.width, WIDTH);
        lab.options.program = "blendlab";
        free(command);
    }
}

RUN_WITH_GL(cmocka_unit_test(every_step_draws_something_and_the_same_again),
            cmocka_unit_test(an_ordinary_loop_that_resets_nothing_draws_the_same),
            cmocka_unit_test(every_control_changes_something_in_some_step),
            cmocka_unit_test(the_probe_explains_random_pixels),
            cmocka_unit_test(steps_are_rebuilt_from_their_fragments),
            cmocka_unit_test(the_exact_picture_ignores_order_and_depth_settings),
            cmocka_unit_test(the_finished_result_gets_no_finding_and_no_hint),
            cmocka_unit_test(a_shared_command_gives_the_same_settings),
            cmocka_unit_test(extreme_values_draw_without_errors),
            cmocka_unit_test(careless_input_breaks_nothing))
