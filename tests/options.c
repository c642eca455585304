/* The option parser, on the workbench's controls. */
#include "lab/platform/lab.h"
#include "support/check.h"

#include <string.h>

static Lab lab;
static Message error;

static bool parse(const char *line)
{
    static Message words; /* the options point into it */
    const char *arguments[32] = {"blendlab"};
    int count = 1;
    words = message("%s", line);
    for (char *word = strtok(words.text, " "); word; word = strtok(NULL, " "))
        arguments[count++] = word;
    settings_restore(&lab.settings, &lab.settings.defaults);
    error.text[0] = '\0';
    return options_parse(&lab.options, &lab.settings, count, arguments, &error);
}

TEST(values_are_read_as_people_write_them)
{
    static const char *const cases[][3] = {
        {"--src one", "src", "ONE"},
        {"--src=GL_DST_COLOR", "src", "DST_COLOR"},
        {"--dst gl.src_alpha", "dst", "SRC_ALPHA"},
        {"--blend OFF", "blend", "off"},
        {"--yaw -1.5e1", "yaw", "-15"},
        {"--cone-alpha .25", "cone-alpha", "0.25"},
        {"--background 1,0.5,0", "background", "1,0.5,0,1"},
        {"--cone-color 1,0,0,1", "cone-color", "1,0,0"},
        {"--draws ALL", "draws", "all"},
        {"--step 1", "blend", "off"},
        {"--blend on --step 1", "blend", "on"},
        {"--step 1 --step 4", "blend", "on"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        CHECK(parse(cases[i][0]), "%s", error.text);
        assert_string_equal(value_text(control_named(&lab.settings, cases[i][1])).text,
                            cases[i][2]);
    }
}

TEST(mistakes_name_the_option_and_what_is_valid)
{
    static const char *const cases[][2] = {
        {"--faces side", "--faces: 'side' is not valid; expected both|back|front|back-front"},
        {"--cone-alpha 1.5", "0..1"},
        {"--cone-alpha 0,5", "0..1"},
        {"--cone-alpha nan", "0..1"},
        {"--cone-color 1,0", "r,g,b"},
        {"--cone-color 1,0,0,0.5", "r,g,b"},
        {"--step 0", "1..10"},
        {"--step 1.5", "whole number"},
        {"--blend", "--blend needs a value: on|off"},
        {"--blend --calls", "--blend needs a value"},
        {"--size 0x5", "WxH"},
        {"--size 8193x5", "8192"},
        {"--probe 800,0", "ends at 799,599"},
        {"--screenshot model.json", ".png"},
        {"--json", "--json needs"},
        {"--colour red", "unknown option --colour"},
        {"teapot.json", "unexpected 'teapot.json'"},
        {"--dst SRC_ALPHA_SATURATE", "only as a source"},
        {"--alpha-dst SRC_ALPHA_SATURATE", "only as a source"},
        {"--src CONSTANT_ALPHA --dst ONE_MINUS_CONSTANT_COLOR", "WebGL refuses"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        CHECK(!parse(cases[i][0]) && strstr(error.text, cases[i][1]), "%s gave '%s'", cases[i][0],
              error.text);
}

TEST(random_lines_set_values_in_range_or_give_one_line)
{
    static const char *const values[] = {"on",   "0",   "1",  "-1",   "1e99", "0.5", "ONE", "1,1,1",
                                         "1,,1", "all", "\n", "\xFF", "=",    "--",  "3x3"};
    random_seed(9);
    int accepted = 0;
    for (int round = 0; round < 20000; round++) {
        Message line = {""};
        for (int options_left = 1 + random_below(2); options_left > 0; options_left--)
            message_add(&line, " --%s%c%s",
                        lab.settings.controls[random_below(lab.settings.control_count)].name,
                        random_below(2) ? ' ' : '=', values[random_below(COUNT(values))]);
        if (!parse(line.text)) {
            assert_true(error.text[0] && !strpbrk(error.text, "\n\xFF"));
            continue;
        }
        accepted++;
        for (int i = 0; i < lab.settings.control_count; i++)
            assert_true(value_parse(&lab.settings.controls[i],
                                    value_text(&lab.settings.controls[i]).text, &error));
    }
    assert_in_range(accepted, 500, 19000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_are_read_as_people_write_them),
        cmocka_unit_test(mistakes_name_the_option_and_what_is_valid),
        cmocka_unit_test(random_lines_set_values_in_range_or_give_one_line),
    };
    return settings_start(&lab.settings, &error) ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
}
