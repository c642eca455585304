/* The capture file. tests/data/version-1.blendcap must open in every release; never replace it. */
#include "inspector/capture/capture_file.h"
#include "inspector/explain/recording.h"
#include "inspector/explain/report.h"
#include "lab/system/file.h"
#include "support/check.h"

#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

static Bytes kept_file(void)
{
    Bytes file;
    Message error;
    CHECK(file_read(message("%s/version-1.blendcap", getenv("BLENDLAB_DATA")).text, &file, &error),
          "%s", error.text);
    return file;
}

static int wrong_pixels(const Recording *recording, WhatIf what_if)
{
    Report report = {0};
    Pass pass = recording_redo(recording, what_if);
    Subject subject = {&pass, &recording->scene->after, &recording->rebuilt, false, NULL};
    while (!survey_next_row(&report.survey, &subject))
        continue;
    report_conclude(&report, &recording->capture, &subject, (Circumstances){0});
    int wrong = report.survey.wrong_pixels;
    report_free(&report);
    arrfree(pass.events);
    return wrong;
}

/* Of tests/programs/glass.c, 202x150: the two panes overlap from x = -0.2 to 0.5, over half the
 * height. */
TEST(version_1_opens_whole)
{
    Bytes file = kept_file();
    Recording recording = {0};
    assert_true(recording_open(&recording, file, &(Message){""}));
    assert_in_range(wrong_pixels(&recording, (WhatIf){.draw_limit = 9}), 70 * 74, 71 * 76);
    assert_int_equal(wrong_pixels(&recording, (WhatIf){.sort = FORCED_ON, .draw_limit = 9}), 0);
    char *again = capture_encode(&recording.capture);
    Capture second;
    assert_true(capture_decode((Bytes){again, arrlenu(again)}, &second, &(Message){""}));
    assert_int_equal(arrlen(second.calls), arrlen(recording.capture.calls));
    assert_int_equal(second.bytes, recording.capture.bytes);
    capture_free(&second);
    arrfree(again);
    recording_free(&recording);
    file_free(file);
}

TEST(a_newer_version_is_refused_as_such)
{
    Bytes file = kept_file();
    Message error;
    ((char *)file.data)[strlen("BLENDCAP")] = 2;
    assert_false(recording_open(&(Recording){0}, file, &error));
    assert_non_null(strstr(error.text, "version 2, from a newer blendlab"));
    file_free(file);
}

TEST(damage_is_refused_or_harmless)
{
    Bytes file = kept_file();
    char *copy = malloc(file.size);
    int refused = 0;
    random_seed(13);
    for (int round = 0; round < 150; round++) {
        memcpy(copy, file.data, file.size);
        for (size_t at = 0; at + 128 < file.size; at++)
            if ((!memcmp(copy + at, "EVNT", 4) || !memcmp(copy + at, "PASS", 4)) &&
                !random_below(3))
                copy[at + 4 + random_below(124)] = (char)random_below(256);
        Recording recording = {0};
        Message error = {""};
        if (recording_open(
                &recording,
                (Bytes){copy, round % 5 ? file.size : (size_t)random_below((int)file.size)},
                &error))
            wrong_pixels(&recording, (WhatIf){FORCED_ON, .sort = FORCED_ON, .draw_limit = 9});
        refused += error.text[0] != 0;
        recording_free(&recording);
    }
    assert_in_range(refused, 30, 149);
    free(copy);
    file_free(file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(version_1_opens_whole),
                                       cmocka_unit_test(a_newer_version_is_refused_as_such),
                                       cmocka_unit_test(damage_is_refused_or_harmless)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
