/* blendlab-frame's frames: a capture, changed as the controls of lab/frame/frame.c ask. */
#include "lab/render/study.h"

#include <stb_ds.h>

/* From 1; 0 for the whole frame. */
static int chosen_pass(const Settings *settings)
{
    int number = *control_named(settings, "pass")->integer;
    return number == ALL ? 0 : number;
}

/* NULL, with the reason, if there is nothing to show. */
static Recording *recording_of(const Renderer *r, Message *error)
{
    Recording *recording = r->inputs.recording;
    if (!recording) {
        fail(error, gl_features.api == GL_API_WEB
                        ? "there is no capture yet: drop a saved one here"
                        : "there is no capture yet: drop one here, or give --capture FILE; "
                          "tools/inspect makes them");
        return NULL;
    }
    int passes = (int)arrlen(recording->simulation.scripts);
    if (chosen_pass(r->settings) > passes) {
        fail(error, "--pass %d: the frame has only %d pass%s", chosen_pass(r->settings), passes,
             passes == 1 ? "" : "es");
        return NULL;
    }
    recording_set_page(recording, chosen_page(r->settings));
    return recording;
}

static void fit(const Renderer *r, int *width, int *height)
{
    const Recording *recording = r->inputs.recording;
    if (!recording)
        return;
    const Pass *pass =
        recording->simulation.scripts[recording_pass(recording, chosen_pass(r->settings), false)]
            .pass;
    *width = pass->width;
    *height = pass->height;
}

static bool draw(Renderer *r, const Target *target, int samples, CallList *calls, Message *error)
{
    (void)samples;
    Recording *recording = recording_of(r, error);
    if (!recording)
        return false;
    recording_picture(recording, settings_what_if(r->settings),
                      recording_pass(recording, chosen_pass(r->settings), false),
                      r->settings->page == PAGE_OWN, &r->view);
    if (r->view.width != r->width ||
        r->view.height != r->height) /* a comparison's other side may be another pass */
        image_scale(&r->view, r->width, r->height);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, target->color);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, r->width, r->height, GL_RGBA, GL_UNSIGNED_BYTE,
                    r->view.pixels);
    if (calls)
        recording_calls(recording, settings_what_if(r->settings), calls);
    return true;
}

static Message readout(const Renderer *r)
{
    const Simulation *simulation = &r->inputs.recording->simulation;
    return what_if_advice(settings_what_if(r->settings), &simulation->scripts[simulation->scene],
                          r->settings->syntax);
}

static Progress study_capture(Study *study, Renderer *r, double deadline, Message *error)
{
    Recording *recording = recording_of(r, error);
    if (!recording)
        return STUDY_FAILED;
    Inquiry *inquiry = recording_inquiry(recording, settings_what_if(r->settings));
    if (!study_inquire(study, inquiry, deadline))
        return STUDY_WORKING;

    int pass = recording_pass(recording, chosen_pass(r->settings), true);
    const Survey *survey = inquiry_survey(inquiry, pass);
    Survey only_for_view = {0};
    if (survey->rows_done == 0) {
        survey_finish(&only_for_view, &inquiry->scripts[pass]);
        survey = &only_for_view;
    }
    study->map = pixel_map_of(&inquiry->scripts[pass], survey, r->width, r->height,
                              r->settings->page == PAGE_OWN);
    survey_free(&only_for_view);
    if (!study->only_for_view)
        report_make(&study->report, inquiry, recording->simulation.scene, chosen_pass(r->settings));
    return STUDY_DONE;
}

/* The pass that the probe looks into, and the pixel's place there. */
static const Script *script_at(const Renderer *r, int *x, int *y, Message *error)
{
    Recording *recording = recording_of(r, error);
    if (!recording)
        return NULL;
    const Script *script =
        &recording_inquiry(recording, settings_what_if(r->settings))
             ->scripts[recording_pass(recording, chosen_pass(r->settings), true)];
    *x = (2 * *x + 1) * script->pass->width / (2 * r->width);
    *y = (2 * *y + 1) * script->pass->height / (2 * r->height);
    return script;
}

static bool probe_capture(Probe *probe, Renderer *r, int x, int y, Message *error)
{
    int pass_x = x, pass_y = y;
    const Script *script = script_at(r, &pass_x, &pass_y, error);
    if (!script)
        return false;
    probe_pixel(probe, script, script, NULL, pass_x, pass_y);
    probe->x = x;
    probe->y = y;
    probe->is_over_page &= r->settings->page != PAGE_OFF;
    return true;
}

static bool slice_capture(Slice *slice, Renderer *r, int x, int y, Message *error)
{
    const Script *script = script_at(r, &x, &y, error);
    if (script)
        slice_make(slice, script, NULL, x, y);
    return script;
}

const FrameSource capture_source = {
    .fit = fit,
    .draw = draw,
    .readout = readout,
    .study = study_capture,
    .probe = probe_capture,
    .slice = slice_capture,
};
