#include "lab/viewer/diagnosis.h"

#include "lab/system/system.h"

#define SLICE_SECONDS 0.03 /* work between two looks at the input */

bool capture_is_changed(const Settings *settings)
{
    return !what_if_equal(settings_what_if(settings), (WhatIf){.draw_limit = ALL});
}

const Report *diagnosis_report(const Diagnosis *diagnosis, const Renderer *renderer)
{
    bool is_current = diagnosis->has_report && diagnosis->files == renderer->inputs.revision &&
                      diagnosis->page == renderer->settings->page;
    return is_current ? &diagnosis->report : NULL;
}

bool diagnosis_delays_picture(const Diagnosis *diagnosis, const Renderer *renderer)
{
    Recording *recording = renderer->inputs.recording;
    if (!recording || !capture_is_changed(renderer->settings))
        return false;
    return !diagnosis_report(diagnosis, renderer) ||
           recording_inquiry(recording, settings_what_if(renderer->settings))->stage < CONCLUDING;
}

bool diagnosis_work(Diagnosis *diagnosis, const Renderer *renderer)
{
    Recording *recording = renderer->inputs.recording;
    const Settings *settings = renderer->settings;
    double deadline = system_seconds() + SLICE_SECONDS;
    if (!recording)
        return false;
    if (diagnosis_report(diagnosis, renderer)) {
        if (!diagnosis_delays_picture(diagnosis, renderer))
            return false;
        inquiry_advance(recording_inquiry(recording, settings_what_if(settings)), CONCLUDING,
                        is_past, &deadline);
        return true;
    }

    recording_set_page(recording, chosen_page(settings));
    if (inquiry_advance(&recording->as_drawn, INQUIRY_DONE, is_past, &deadline)) {
        report_free(&diagnosis->report);
        *diagnosis = (Diagnosis){
            .has_report = true, .files = renderer->inputs.revision, .page = settings->page};
        report_make(&diagnosis->report, &recording->as_drawn, recording->simulation.scene, 0);
    }
    return true;
}
