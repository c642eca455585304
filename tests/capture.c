/* The capture file. Each tests/data/version-N.blendcap must open in every release; never replace
 * one. */
#include "inspector/capture/capture_file.h"
#include "lab/system/file.h"
#include "support/check.h"
#include "support/play.h"

#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

static const WhatIf as_drawn = {.draw_limit = INT32_MAX};

static Bytes kept_file(int version)
{
    Bytes file;
    Message error;
    CHECK(file_read(message("%s/version-%d.blendcap", getenv("BLENDLAB_DATA"), version).text, &file,
                    &error),
          "%s", error.text);
    return file;
}

static Recording *open_kept(int version)
{
    Bytes file = kept_file(version);
    Message error;
    Recording *recording = recording_open(file, &error);
    CHECK(recording, "%s", error.text);
    file_free(file);
    return recording;
}

static int wrong_pixels(Recording *recording, WhatIf what_if)
{
    Report report = play_recording(recording, what_if);
    int wrong = report.totals.wrong_pixels;
    report_free(&report);
    return wrong;
}

/* Of tests/programs/glass.c, 202x150: the two panes overlap from x = -0.2 to 0.5, over half the
 * height. */
TEST(version_1_opens_whole)
{
    Recording *recording = open_kept(1);
    assert_in_range(wrong_pixels(recording, as_drawn), 70 * 74, 71 * 76);
    assert_int_equal(wrong_pixels(recording, (WhatIf){.sort = FORCED_ON, .draw_limit = 9}), 0);
    assert_int_equal(wrong_pixels(recording, (WhatIf){.fix = true, .draw_limit = 9}), 0);
    assert_true(arrlen(recording->capture.calls) > 10);
    recording_free(recording);
}

/* A page of 256x256. In a half-float target, a red pane of 1.6 hides a blue one from -0.3 to 0.3
 * each way; then the target is copied to the canvas. */
TEST(version_2_opens_whole)
{
    Recording *recording = open_kept(2);
    Report report = play_recording(recording, as_drawn);
    assert_int_equal(arrlen(report.passes), 2);
    assert_in_range(report.totals.wrong_pixels, 76 * 76, 77 * 77);
    assert_string_equal(report.findings->kind, "hidden-by-glass");
    assert_non_null(strstr(report.findings->culprits[0].where.text, "hdr.html:31"));
    assert_int_equal(report.passes[0].totals.rebuilt_pixels, 256 * 256);
    assert_float_equal(colors_at(recording->capture.passes->events[1].colors, 0).x, 1.6, 0.002);
    assert_true(colors_exist(recording->capture.page.colors) &&
                arrlen(recording->capture.textures) == 1);
    report_free(&report);
    recording_free(recording);
}

TEST(what_is_written_reads_back_the_same)
{
    for (int version = 1; version <= 2; version++) {
        Recording *recording = open_kept(version);
        char *plain = capture_encode(&recording->capture, false),
             *packed = capture_encode(&recording->capture, true);
        assert_true(10 * arrlen(packed) < arrlen(plain));
        Capture again;
        assert_true(capture_decode((Bytes){packed, arrlenu(packed)}, &again, &(Message){""}));
        char *second = capture_encode(&again, false);
        assert_int_equal(arrlen(second), arrlen(plain));
        assert_memory_equal(second, plain, arrlenu(plain));
        capture_free(&again);
        arrfree(plain);
        arrfree(packed);
        arrfree(second);
        recording_free(recording);
    }
}

TEST(a_newer_version_is_refused_as_such)
{
    Bytes file = kept_file(2);
    Message error;
    ((char *)file.data)[strlen(CAPTURE_MAGIC)] = 3;
    assert_null(recording_open(file, &error));
    assert_non_null(strstr(error.text, "version 3, from a newer blendlab"));
    file_free(file);
}

/* Returns how many of the damaged copies were refused. */
static int damage(Bytes file, int rounds)
{
    char *copy = malloc(file.size);
    int refused = 0;
    for (int round = 0; round < rounds; round++) {
        memcpy(copy, file.data, file.size);
        for (size_t at = 0; at + 256 < file.size; at++)
            if ((!memcmp(copy + at, "EVNT", 4) || !memcmp(copy + at, "PASS", 4)) &&
                !random_below(3))
                copy[at + 4 + random_below(250)] = (char)random_below(256);
        size_t size = round % 5 ? file.size : (size_t)random_below((int)file.size);
        Message error = {""};
        Recording *recording = recording_open((Bytes){copy, size}, &error);
        if (recording)
            wrong_pixels(
                recording,
                (WhatIf){.blend = FORCED_ON, .sort = round % 2, .fix = true, .draw_limit = 9});
        refused += error.text[0] != 0;
        recording_free(recording);
    }
    free(copy);
    return refused;
}

TEST(damage_is_refused_or_harmless)
{
    enum { ROUNDS = 40 };
    random_seed(13);
    Bytes file = kept_file(1);
    Recording *recording = open_kept(1);
    char *plain = capture_encode(&recording->capture, false);
    assert_in_range(damage(file, ROUNDS), ROUNDS / 5, ROUNDS - 1);
    assert_in_range(damage((Bytes){plain, arrlenu(plain)}, ROUNDS), ROUNDS / 5, ROUNDS - 1);
    arrfree(plain);
    recording_free(recording);
    file_free(file);
}

TEST(every_half_float_converts_there_and_back)
{
    assert_true(float_from_half(0x3C00) == 1 && float_from_half(0xC000) == -2 &&
                float_from_half(1) == 0x1p-24f);
    for (uint16_t half = 0; half <= 0x7BFF; half++)
        assert_int_equal(half_from_float(float_from_half(half)), half);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(version_1_opens_whole),
                                       cmocka_unit_test(version_2_opens_whole),
                                       cmocka_unit_test(what_is_written_reads_back_the_same),
                                       cmocka_unit_test(a_newer_version_is_refused_as_such),
                                       cmocka_unit_test(damage_is_refused_or_harmless),
                                       cmocka_unit_test(every_half_float_converts_there_and_back)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
