#include "lab/render/study.h"

#include "inspector/explain/blend.h"
#include "lab/system/system.h"

#include <stb_ds.h>

static bool is_past(void *deadline)
{
    return system_seconds() >= *(double *)deadline;
}

static bool survey_until(Survey *survey, const Subject *subject, double deadline)
{
    while (survey->rows_done < subject->pass->height && !survey_next_row(survey, subject))
        if (survey->rows_done % 16 == 0 && is_past(&deadline))
            return false;
    return true;
}

static Subject recorded_subject(const Renderer *r, const Pass *redone)
{
    const Recording *recording = renderer_recording(r);
    return (Subject){redone, &recording->scene->after, &recording->rebuilt, false, NULL};
}

static Progress conclude(Study *study, const Renderer *r, const Capture *capture, Subject subject,
                         double deadline)
{
    if (!survey_until(&study->report.survey, &subject, deadline))
        return STUDY_WORKING;
    report_conclude(&study->report, capture, &subject,
                    (Circumstances){r->settings->page != PAGE_OFF, r->settings->draws != ALL});
    return STUDY_DONE;
}

static Progress capture_until(DemoCapture *job, Renderer *r, const Drawing *drawing,
                              double deadline, Message *error)
{
    if (!job->finished &&
        !demo_capture_more(job, &r->reader, drawing, &r->spare_target,
                           (Rect){0, 0, r->width, r->height}, is_past, &deadline, error))
        return STUDY_FAILED;
    return job->finished ? STUDY_DONE : STUDY_WORKING;
}

static Progress advance_demo(Study *study, Renderer *r, double deadline, Message *error)
{
    /* Asked for anew each time, which has the demo prepare for this size after an antialiased
     * frame. */
    Drawing drawing, storage;
    if (!renderer_drawing(r, &drawing, error) || !renderer_spare_target(r, error))
        return STUDY_FAILED;
    if (!study->begun) {
        study->frame = drawing.frame;
        drawing_draw(&drawing, &r->spare_target);
        read_pixels((Rect){0, 0, r->width, r->height}, &study->pixels);
    }
    drawing.frame = study->frame;
    const Drawing *plain = renderer_plain_drawing(r, &drawing, &storage);
    study->stands_in = plain;

    Progress progress = capture_until(&study->judged, r, plain ? plain : &drawing, deadline, error);
    if (progress == STUDY_DONE && plain && r->settings->view == VIEW_DEPTH) {
        progress = capture_until(&study->own, r, &drawing, deadline, error);
        if (progress == STUDY_DONE)
            survey_until(&study->own_depth, &(Subject){.pass = study->own.capture.passes},
                         INFINITY);
    }
    const Capture *capture = &study->judged.capture;
    return progress != STUDY_DONE
               ? progress
               : conclude(study, r, capture,
                          (Subject){capture->passes, &study->pixels, NULL, plain, demo.unjudged},
                          deadline);
}

Progress study_advance(Study *study, Renderer *r, double deadline, Message *error)
{
    const Recording *recording = renderer_recording(r);
    if (recording && !study->begun)
        study->redone = recording_redo(recording, renderer_what_if(r));
    Progress progress = recording ? conclude(study, r, &recording->capture,
                                             recorded_subject(r, &study->redone), deadline)
                                  : advance_demo(study, r, deadline, error);
    study->begun = true;
    if (progress != STUDY_WORKING) { /* the fragments are large, and no longer needed */
        capture_free(&study->judged.capture);
        capture_free(&study->own.capture);
    }
    return progress;
}

const Survey *study_survey(const Study *study, View view)
{
    const Survey *survey =
        view == VIEW_DEPTH && study->stands_in ? &study->own_depth : &study->report.survey;
    return survey->places ? survey : NULL;
}

void study_free(Study *study)
{
    report_free(&study->report);
    survey_free(&study->own_depth);
    capture_free(&study->judged.capture);
    capture_free(&study->own.capture);
    arrfree(study->redone.events);
    image_free(&study->pixels);
    *study = (Study){0};
}

bool study_frame(Study *study, Renderer *r, Message *error)
{
    study_free(study);
    return study_advance(study, r, INFINITY, error) == STUDY_DONE;
}

/* Without the fragments that were culled or discarded. Free its events with arrfree. */
static Pass survivors_of(const Pass *history)
{
    Pass pass = *history;
    pass.events = NULL;
    for (int i = 0; i < arrlen(history->events); i++)
        if (!(history->events[i].traits & (WAS_CULLED | WAS_DISCARDED)))
            arrput(pass.events, history->events[i]);
    return pass;
}

static bool probe_demo(Probe *probe, Renderer *r, int x, int y, Message *error)
{
    Drawing drawing, storage;
    if (!renderer_bind_frame(r, error))
        return false;
    int row = r->height - 1 - y;
    Image own = {r->width, r->height,
                 allocate((size_t)r->width * (size_t)r->height, sizeof(Pixel))};
    own.pixels[row * r->width + x] = read_pixel(x, row);

    DemoCapture history = {0}, around = {0};
    bool done = renderer_drawing(r, &drawing, error) && renderer_spare_target(r, error) &&
                demo_capture_pixel(&history, &r->reader, &drawing, &r->spare_target, x, row, error);
    const Drawing *plain = done ? renderer_plain_drawing(r, &drawing, &storage) : NULL;
    if (done && !plain) {
        Pass survivors = survivors_of(history.capture.passes);
        probe_pixel(probe, history.capture.passes,
                    &(Subject){.pass = &survivors, &own, .unjudged = demo.unjudged},
                    &drawing.frame.projection, x, y);
        arrfree(survivors.events);
    }
    /* Whether two depths tie depends on their slopes, which takes the neighbours. */
    if (done && (plain || probe->standing == PIXEL_WRONG || probe->standing == PIXEL_TIED)) {
        Rect area =
            rect_intersection((Rect){x - 1, row - 1, 3, 3}, (Rect){0, 0, r->width, r->height});
        done = demo_capture_more(&around, &r->reader, plain ? plain : &drawing, &r->spare_target,
                                 area, NULL, NULL, error);
        if (done)
            probe_pixel(probe, history.capture.passes,
                        &(Subject){around.capture.passes, &own, NULL, plain, demo.unjudged},
                        &drawing.frame.projection, x, y);
    }
    probe->offscreen_draws = history.offscreen_draws;
    capture_free(&history.capture);
    capture_free(&around.capture);
    image_free(&own);
    return done;
}

static bool compare_with_antialiased(Probe *probe, Renderer *r, Message *error)
{
    Image samples = {0};
    if (!renderer_draw(r, NULL, error))
        return false;
    read_pixels((Rect){2 * probe->x, 2 * (r->height - 1 - probe->y), 2, 2}, &samples);
    vec4s sum = GLMS_VEC4_ZERO;
    for (int i = 0; i < 4; i++)
        sum = glms_vec4_muladds(color_from_pixel(samples.pixels[i]), 0.25f, sum);
    probe->on_screen = pixel_from_color(sum);
    probe->screen_differs = pixel_difference(probe->on_screen, probe->final) > WRONG_BEYOND;
    image_free(&samples);
    return true;
}

bool study_pixel(Probe *probe, Renderer *r, int x, int y, Message *error)
{
    if (x >= r->width || y >= r->height)
        return fail(error, "--probe: %d,%d is outside the picture, which ends at %d,%d", x, y,
                    r->width - 1, r->height - 1);
    if (!renderer_recording(r))
        return probe_demo(probe, r, x, y, error) &&
               (!settings_antialiased(r->settings) || compare_with_antialiased(probe, r, error));
    Pass redone = recording_redo(renderer_recording(r), renderer_what_if(r));
    Subject subject = recorded_subject(r, &redone);
    probe_pixel(probe, &redone, &subject, NULL, x, y);
    arrfree(redone.events);
    return true;
}

bool study_row(Slice *slice, Renderer *r, int x, int y, Message *error)
{
    if (renderer_recording(r)) {
        Pass redone = recording_redo(renderer_recording(r), renderer_what_if(r));
        slice_make(slice, &redone, NULL, x, y);
        arrfree(redone.events);
        return true;
    }
    Drawing drawing;
    DemoCapture row = {0};
    bool done = renderer_drawing(r, &drawing, error) && renderer_spare_target(r, error) &&
                demo_capture_more(&row, &r->reader, &drawing, &r->spare_target,
                                  (Rect){0, r->height - 1 - y, r->width, 1}, NULL, NULL, error);
    if (done)
        slice_make(slice, row.capture.passes, &drawing.frame.projection, x, y);
    capture_free(&row.capture);
    return done;
}

GLuint finished_picture(Renderer *r, Message *error)
{
    Study study = {0};
    View view = r->settings->view;
    bool ready = renderer_draw(r, NULL, error) &&
                 (!view_needs_survey(view) || study_frame(&study, r, error));
    GLuint picture = ready ? renderer_picture(r, study_survey(&study, view), &r->legend, error) : 0;
    study_free(&study);
    return picture;
}
