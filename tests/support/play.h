/* For the capture's test and its fuzzer. */
#pragma once

#include "inspector/explain/probe.h"
#include "inspector/explain/recording.h"
#include "inspector/explain/report.h"

/* All that the lab does with a capture. The caller frees the report. */
static inline Report play_recording(Recording *recording, WhatIf what_if)
{
    Inquiry *inquiry = recording_inquiry(recording, what_if);
    inquiry_advance(inquiry, INQUIRY_DONE, NULL, NULL);
    Report report;
    report_make(&report, inquiry, recording->simulation.scene, 0);

    const Script *scene = &inquiry->scripts[recording->simulation.scene];
    Probe probe = {0};
    Image picture = {0};
    CallList calls = {.syntax = SYNTAX_JS};
    probe_pixel(&probe, scene, scene, NULL, scene->pass->width / 2, scene->pass->height / 2);
    recording_picture(recording, what_if, recording->simulation.screen, true, &picture);
    recording_calls(recording, what_if, &calls);
    calls_free(&calls);
    image_free(&picture);
    probe_free(&probe);
    return report;
}
