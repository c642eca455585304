/* What the window does with input, on the teapot, with a target in place of the window. */
#include "lab/state/links.h"
#include "lab/system/system.h"
#include "lab/viewer/change.h"
#include "support/harness.h"

#include <stdlib.h>
#include <string.h>

static Target window;

static void settle(void)
{
    lab.settings.play = false; /* a step may have started the clock */
    do
        screen_draw(&lab.screen, window.framebuffer);
    while (!isinf(screen_work(&lab.screen)) && !lab.renderer.shaders.folder);
}

static void start(const char *settings_text)
{
    assert_true(target_resize(&window, 700, 600, 0));
    use("play=off %s", settings_text);
    screen_resize(&lab.screen, window.width, window.height, 1);
    settle();
}

static void press(const char *keys)
{
    for (; *keys; keys++) {
        screen_key(&lab.screen, *keys, false, false);
        settle();
    }
}

static void expect_setting(const char *name, const char *value)
{
    assert_string_equal(value_text(control_named(&lab.settings, name)).text, value);
}

static void expect_notice(const char *part)
{
    CHECK(strstr(lab.viewer.narrator.notice.text, part), "the notice is '%s'",
          lab.viewer.narrator.notice.text);
}

TEST(nothing_is_drawn_while_nothing_changes)
{
    start("");
    assert_false(screen_draw(&lab.screen, window.framebuffer));
    screen_move(&lab.screen, 50, 50);
    assert_false(screen_draw(&lab.screen, window.framebuffer));
    screen_key(&lab.screen, 'B', false, false);
    assert_true(screen_draw(&lab.screen, window.framebuffer));
    screen_resize(&lab.screen, 0, 0, 1);
    lab.settings.play = true;
    assert_false(screen_draw(&lab.screen, window.framebuffer));
    assert_true(isinf(screen_work(&lab.screen)));
}

TEST(an_auto_toggle_flips_what_is_in_force_and_no_other_key_touches_it)
{
    start("");
    press("W");
    expect_setting("depth-write", "on");
    press("B");
    expect_setting("depth-write", "on");
    press("W");
    expect_setting("depth-write", "off");
    press("R");
    expect_setting("depth-write", "auto");
}

TEST(a_key_never_seems_broken)
{
    start("");
    press("D");
    expect_notice("glDisable(GL_DEPTH_TEST);");
    press("W");
    expect_notice("no effect while depth-test is off");
    start("solids=off");
    press("D");
    expect_notice("changed no pixel");
    press("E");
    expect_notice("does nothing in this demo");
    press("0");
    expect_setting("step", "10");
    change_step(&lab.viewer, 11);
    expect_notice("10 steps");
}

TEST(steps_draws_and_rows_work_by_keyboard)
{
    start("");
    press("1A");
    assert_true(lab.settings.step == 1 && settings_differ_from_step(&lab.settings));
    press("R");
    assert_false(settings_differ_from_step(&lab.settings));
    press("8JJJK");
    expect_setting("draws", "1");
    press("KK");
    expect_setting("draws", "all");
    press("FFX");
    expect_setting("depth-test", "off");
}

TEST(the_inspector_catches_up_at_rest)
{
    start("");
    screen_move(&lab.screen, 160, 300);
    press("IVVVVV");
    assert_true(lab.viewer.pacer.has_probe && pacer_probe_is_current(&lab.viewer.pacer) &&
                lab.viewer.pacer.probe.x == 160);
    assert_true(lab.viewer.pacer.has_study && pacer_study_is_current(&lab.viewer.pacer));
    assert_int_equal(lab.viewer.pacer.study.report.totals.wrong_pixels,
                     measure()->totals.wrong_pixels);
    press("I");

    /* A result that was dropped meanwhile is worked out again. */
    press("V\1\2VVVV");
    assert_true(lab.settings.view == VIEW_EXACT && lab.viewer.pacer.has_study);
}

TEST(a_bad_drop_keeps_the_old_model)
{
    start("");
    const Control *model = control_named(&lab.settings, "model");
    Message good = message("%s/teapot.json", getenv("BLENDLAB_ASSETS"));
    input_drop(&lab.viewer, 1, (const char *[]){good.text});
    Image before = image_copy(frame());
    input_drop(&lab.viewer, 2, (const char *[]){__FILE__, good.text});
    expect_notice("viewer.c: a model must be JSON");
    assert_string_equal(settings_file(&lab.settings, model), good.text);
    assert_int_equal(count_different(&before, frame(), 0), 0);
    image_free(&before);
}

static void drop(const char *first, const char *second)
{
    input_drop(&lab.viewer, second ? 2 : 1, (const char *[]){first, second});
}

static void save_text(const char *name, const char *text)
{
    assert_true(system_replace_file(name, (Bytes){text, strlen(text)}, &(Message){""}));
}

static void expect_middle(int red, int green, int blue)
{
    const Image *image = frame();
    Pixel found = image->pixels[image->height / 2 * image->width + image->width / 2];
    CHECK(found.r == red && found.g == green && found.b == blue, "the middle is %d %d %d", found.r,
          found.g, found.b);
}

#define FACE "v -1 -1 0\nv 1 -1 0\nv 0 1 0\nf 1 2 3\n"

TEST(an_image_that_is_dropped_with_a_model_is_that_models)
{
    start("solids=off blend=off alpha=1 surface=yellow");
    const Control *model = control_named(&lab.settings, "model");
    save_text("drop.ppm", "P6 1 1 255 abc");
    save_text("drop-plain.obj", FACE);
    save_text("drop-bumpy.obj", "mtllib drop.mtl\nusemtl m\n" FACE);
    save_text("drop.mtl", "newmtl m\nKd 1 0 0\nmap_Bump drop.ppm\n");

    drop("drop.ppm", "drop-plain.obj");
    expect_middle('a', 'b', 'c');
    assert_null(settings_file(&lab.settings, control_named(&lab.settings, "texture")));
    for (int swaps = 0; swaps < 2; swaps++)
        assert_true(inputs_swap(&lab.renderer.inputs, &lab.settings, model, &(Message){""}));
    expect_middle('a', 'b', 'c');

    drop("drop-bumpy.obj", "drop.ppm");
    expect_middle(255, 0, 0);
    drop("drop.ppm", __FILE__);
    expect_middle(255, 0, 0);
    drop("drop.ppm", "drop.mtl");
    expect_notice("together with its .obj");
    expect_middle(255, 0, 0);
    drop(getenv("BLENDLAB_DATA"), NULL);
    expect_notice("is a folder");

    /* An image alone is the texture, until a model with colours of its own comes. */
    drop("drop.ppm", NULL);
    expect_middle('a', 0, 0);
    drop("drop-bumpy.obj", NULL);
    expect_middle(255, 0, 0);
    assert_true(inputs_replace(&lab.renderer.inputs, &lab.settings, model, NULL, &(Message){""}));
}

TEST(a_shared_path_stays_one_word)
{
    start("");
    settings_choose_file(&lab.settings, control_named(&lab.settings, "texture"),
                         "it's $(mine).png");
    char *command = link_as_command(&lab.settings, &lab.options, 0, 0);
    assert_non_null(strstr(command, " --texture 'it'\\''s $(mine).png'"));
    settings_choose_file(&lab.settings, control_named(&lab.settings, "texture"), NULL);
    free(command);
}

static void save_shader(const char *body)
{
    Message text = message("precision highp float;\n\nvoid main() { %s }\n", body);
    assert_true(system_replace_file("teapot.frag", (Bytes){text.text, strlen(text.text)}, &text));
    assert_true(renderer_reload_shaders(&lab.renderer));
}

TEST(a_broken_shader_names_its_line_and_the_last_good_one_stays)
{
    const Point middle = {160, 300};
    lab.renderer.shaders.folder = ".";
    save_shader("gl_FragColor = vec4(0.0, 1.0, 1.0, 1.0);");
    start("solids=off");
    EXPECT(middle, RGBA(0, 1, 1, 1));
    save_shader("gl_FragColor = nonsense;");
    assert_non_null(strstr(shader_error(), "teapot.frag:3: "));
    EXPECT(middle, RGBA(0, 1, 1, 1));
    assert_int_equal(measure()->totals.wrong_pixels, 0);
    save_shader("gl_FragColor = vec4(1.0);");
    assert_null(shader_error());
    EXPECT(middle, RGBA(1, 1, 1, 1));
    remove("teapot.frag");
}

RUN_WITH_GL(cmocka_unit_test(nothing_is_drawn_while_nothing_changes),
            cmocka_unit_test(an_auto_toggle_flips_what_is_in_force_and_no_other_key_touches_it),
            cmocka_unit_test(a_key_never_seems_broken),
            cmocka_unit_test(steps_draws_and_rows_work_by_keyboard),
            cmocka_unit_test(the_inspector_catches_up_at_rest),
            cmocka_unit_test(a_bad_drop_keeps_the_old_model),
            cmocka_unit_test(an_image_that_is_dropped_with_a_model_is_that_models),
            cmocka_unit_test(a_shared_path_stays_one_word),
            cmocka_unit_test(a_broken_shader_names_its_line_and_the_last_good_one_stays))
