/* A demo's frames. It draws the same frame as often as it is asked, so each question about the
 * frame captures just what it needs. */
#include "extra/read_back.h"
#include "inspector/simulate/display.h"
#include "lab/render/study.h"

#include <stb_ds.h>

static bool draw(Renderer *r, const Target *target, int samples, CallList *calls, Message *error)
{
    Drawing drawing;
    if (!renderer_sampled_drawing(r, &drawing, samples, error))
        return false;
    if (calls)
        calls_of_drawing(calls, &drawing, target);
    else
        drawing_draw(&drawing, target);
    return true;
}

static Message readout(const Renderer *r)
{
    (void)r;
    return demo.readout ? demo.readout() : (Message){""};
}

/* The capture takes the demo's own pixels over. */
static Script *simulate(Simulation *simulation, Capture *capture, Image own,
                        const Settings *settings)
{
    capture->passes->after =
        (Picture){.width = own.width, .height = own.height, .colors.bytes = own.pixels};
    simulation_start(simulation, capture);
    simulation->scripts->unjudged = demo.unjudged;
    simulation->scripts->display.page = chosen_page(settings);
    return simulation->scripts;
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

static PixelMap map_of_capture(Capture *capture, const Renderer *r)
{
    Simulation simulation;
    Survey survey = {0};
    const Script *script = simulate(&simulation, capture, (Image){0}, r->settings);
    survey_finish(&survey, script);
    PixelMap map = pixel_map_of(script, &survey, r->width, r->height, false);
    survey_free(&survey);
    simulation_free(&simulation);
    return map;
}

static Progress capture_frame(Study *study, Renderer *r, double deadline, Message *error)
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
            study->own_depth = map_of_capture(&study->own.capture, r);
    }
    return progress;
}

static Progress study_demo(Study *study, Renderer *r, double deadline, Message *error)
{
    if (!study->simulation.scripts) {
        Progress progress = capture_frame(study, r, deadline, error);
        if (progress != STUDY_DONE)
            return progress;
        simulate(&study->simulation, &study->judged.capture, study->pixels, r->settings)
            ->stands_in = study->stands_in;
        study->pixels = (Image){0};
        study->inquiry = (Inquiry){.scripts = study->simulation.scripts,
                                   .is_stopped = r->settings->draws != ALL,
                                   .tries_fixes = true};
    }
    if (!study_inquire(study, &study->inquiry, deadline))
        return STUDY_WORKING;
    study->map = pixel_map_of(study->simulation.scripts, inquiry_survey(&study->inquiry, 0),
                              r->width, r->height, false);
    if (study->only_for_view)
        return STUDY_DONE;

    report_make(&study->report, &study->inquiry, 0, 0);
    int blended = study->judged.offscreen_blended_draws;
    if (blended > 0 && !demo.unjudged)
        report_add_unexplained(
            &study->report, message("%d draw%s blended into an offscreen target, and in a demo "
                                    "only the picture is judged. "
                                    "To judge every pass, run tools/inspect on the plain program.",
                                    blended, blended == 1 ? " is" : "s are"));
    return STUDY_DONE;
}

/* A picture of the frame's size that has only this pixel. */
static Image one_pixel(const Renderer *r, int x, int row, Pixel color)
{
    Image image = {r->width, r->height,
                   allocate((size_t)r->width * (size_t)r->height, sizeof(Pixel))};
    image.pixels[row * r->width + x] = color;
    return image;
}

static bool probe_one_sample(Probe *probe, Renderer *r, int x, int y, Message *error)
{
    Drawing drawing, storage;
    if (!renderer_bind_frame(r, error))
        return false;
    int row = r->height - 1 - y;
    Pixel own = read_pixel(x, row);

    DemoCapture history = {0}, around = {0};
    Simulation of_history = {0}, of_around = {0};
    bool done = renderer_drawing(r, &drawing, error) && renderer_spare_target(r, error) &&
                demo_capture_pixel(&history, &r->reader, &drawing, &r->spare_target, x, row, error);
    const Drawing *plain = done ? renderer_plain_drawing(r, &drawing, &storage) : NULL;
    if (done) {
        const Script *script =
            simulate(&of_history, &history.capture, one_pixel(r, x, row, own), r->settings);
        probe_pixel(probe, script, script, &drawing.frame.projection, x, y);
    }

    /* Whether two depths tie depends on their slopes, which takes the neighbours. */
    if (done && (plain || probe->status == PIXEL_WRONG || probe->status == PIXEL_TIED)) {
        Rect area =
            rect_intersection((Rect){x - 1, row - 1, 3, 3}, (Rect){0, 0, r->width, r->height});
        done = demo_capture_more(&around, &r->reader, plain ? plain : &drawing, &r->spare_target,
                                 area, NULL, NULL, error);
        if (done) {
            simulate(&of_around, &around.capture, one_pixel(r, x, row, own), r->settings)
                ->stands_in = plain;
            probe_pixel(probe, of_history.scripts, of_around.scripts, &drawing.frame.projection, x,
                        y);
        }
    }
    probe->offscreen_draws = history.offscreen_draws;
    simulation_free(&of_history);
    simulation_free(&of_around);
    capture_free(&history.capture);
    capture_free(&around.capture);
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
    probe->on_screen = sum;
    probe->screen_differs =
        pixel_difference(pixel_from_color(sum), pixel_from_color(probe->final)) > WRONG_BEYOND;
    image_free(&samples);
    return true;
}

static bool probe_demo(Probe *probe, Renderer *r, int x, int y, Message *error)
{
    return probe_one_sample(probe, r, x, y, error) &&
           (!settings_antialiased(r->settings) || compare_with_antialiased(probe, r, error));
}

static bool slice_demo(Slice *slice, Renderer *r, int x, int y, Message *error)
{
    Drawing drawing;
    DemoCapture row = {0};
    Simulation simulation = {0};
    bool done = renderer_drawing(r, &drawing, error) && renderer_spare_target(r, error) &&
                demo_capture_more(&row, &r->reader, &drawing, &r->spare_target,
                                  (Rect){0, r->height - 1 - y, r->width, 1}, NULL, NULL, error);
    if (done)
        slice_make(slice, simulate(&simulation, &row.capture, (Image){0}, r->settings),
                   &drawing.frame.projection, x, y);
    simulation_free(&simulation);
    capture_free(&row.capture);
    return done;
}

const FrameSource demo_source = {
    .is_live = true,
    .draw = draw,
    .readout = readout,
    .study = study_demo,
    .probe = probe_demo,
    .slice = slice_demo,
};
