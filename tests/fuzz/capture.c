/* Any bytes as a capture: opened, redone, judged and listed. */
#include "inspector/explain/probe.h"
#include "inspector/explain/recording.h"
#include "inspector/explain/report.h"

#include <stb_ds.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Recording recording = {0};
    if (!recording_open(&recording, (Bytes){(const char *)data, size}, &(Message){""}))
        return 0;
    WhatIf what_if = {size % 3, size / 3 % 3, size / 9 % 3, size / 27 % 3, 99};
    Pass pass = recording_redo(&recording, what_if);
    Subject subject = {&pass, &recording.scene->after, &recording.rebuilt, false, NULL};
    Report report = {0};
    Probe probe = {0};
    CallList calls = {.syntax = SYNTAX_JS};
    while (!survey_next_row(&report.survey, &subject))
        continue;
    report_conclude(&report, &recording.capture, &subject, (Circumstances){0});
    probe_pixel(&probe, &pass, &subject, NULL, pass.width / 2, pass.height / 2);
    recording_calls(&recording, what_if, &calls);
    calls_free(&calls);
    probe_free(&probe);
    report_free(&report);
    arrfree(pass.events);
    recording_free(&recording);
    return 0;
}
