/* Any bytes as a capture: opened, changed, judged and listed. */
#include "../support/play.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Recording *recording = recording_open((Bytes){(const char *)data, size}, &(Message){""});
    if (!recording)
        return 0;
    WhatIf what_if = {.blend = size % 3,
                      .depth_test = size / 3 % 3,
                      .depth_write = size / 9 % 3,
                      .sort = size / 27 % 3,
                      .fix = size / 81 % 2,
                      .draw_limit = 99};
    Report report = play_recording(recording, what_if);
    report_free(&report);
    recording_free(recording);
    return 0;
}
