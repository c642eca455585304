#include "app/inspection.h"

#include "load/system.h"

#define REST_SECONDS 0.15  /* stillness after which the scene counts as at rest */
#define SLICE_SECONDS 0.01 /* work between two looks at the input */

Inspection inspection;

static Moment seen, probe_moment, exact_moment, job_moment, timed_moment;
static double last_motion = -INFINITY, next_probe_time;
static ExactJob *job;

bool inspection_wants_exact(void)
{
    return view_needs_exact(settings.view) || (settings.measure && settings.panel);
}

bool inspection_probe_is_current(void)
{
    return moment_equal(probe_moment, session_moment()) && inspection.probe.x == inspection.x &&
           inspection.probe.y == inspection.y;
}

bool inspection_exact_is_current(void)
{
    return moment_equal(exact_moment, session_moment());
}

bool inspection_exact_fits_controls(void)
{
    return exact_moment.revision == session_moment().revision;
}

bool inspection_sees_motion(void)
{
    return settings_playing() || system_seconds() < last_motion + REST_SECONDS;
}

static void magnify(Rect picture)
{
    static Image read;
    int left = inspection.x - MAGNIFIER_SIDE / 2;
    int bottom = picture.height - 1 - inspection.y - MAGNIFIER_SIDE / 2;
    Rect area = rect_intersection((Rect){left, bottom, MAGNIFIER_SIDE, MAGNIFIER_SIDE},
                                  (Rect){0, 0, picture.width, picture.height});
    read_pixels(area, &read);
    for (int y = bottom; y < bottom + MAGNIFIER_SIDE; y++)
        for (int x = left; x < left + MAGNIFIER_SIDE; x++) {
            Pixel pixel = {0};
            if (rect_contains(area, x, y)) {
                pixel = read.pixels[(y - area.y) * area.width + x - area.x];
                pixel.a = UINT8_MAX;
            }
            inspection.magnifier[MAGNIFIER_SIDE - 1 - (y - bottom)][x - left] = pixel;
        }
}

static void work_on_probe(Rect picture, InspectionNews *news)
{
    inspection.x = min_int(inspection.x, picture.width - 1);
    inspection.y = min_int(inspection.y, picture.height - 1);
    if (inspection.probe_mode == PROBE_CLOSED || inspection_probe_is_current())
        return;
    double start = system_seconds();
    if (inspection_sees_motion() && start < next_probe_time) {
        news->idle_seconds = fmin(news->idle_seconds, fmin(next_probe_time - start, REST_SECONDS));
        return;
    }

    Message *error = &inspection.probe_error;
    error->text[0] = '\0';
    inspection.has_probe = session_probe(&inspection.probe, inspection.x, inspection.y, error) &&
                           session_bind_frame(error);
    if (inspection.has_probe)
        magnify(picture);
    inspection.probe.x = inspection.x;
    inspection.probe.y = inspection.y;
    probe_moment = session_moment();
    next_probe_time = start + 4 * (system_seconds() - start); /* a quarter of the time, at most */
    news->new_result = true;
}

static void time_a_frame(InspectionNews *news)
{
    /* The quickest of up to three, as the first may have to compile shaders. */
    double best = INFINITY, began = system_seconds();
    for (int i = 0; i < 3 && system_seconds() < began + 0.1; i++) {
        double start = system_seconds();
        if (!session_draw(NULL, &(Message){""}))
            break;
        session_finish();
        best = fmin(best, system_seconds() - start);
    }
    inspection.frame_ms = isinf(best) ? 0 : best * 1000;
    timed_moment = session_moment();
    news->new_result = true;
}

static ExactProgress advance_exact(void)
{
    /* Each slice asks for the scene anew, which has the demo prepare for its size again after an
     * antialiased frame. */
    Scene scene, storage;
    if (!session_scene(&scene, &inspection.exact_error))
        return EXACT_FAILED;
    if (!job) {
        job = exact_begin(&scene, session_plain_scene(&scene, &storage));
        job_moment = session_moment();
    }
    ExactProgress progress = EXACT_WORKING;
    double end = system_seconds() + SLICE_SECONDS;
    while (progress == EXACT_WORKING && system_seconds() < end)
        progress = exact_advance(job, &inspection.exact, &inspection.exact_error);
    return progress;
}

static void work_on_exact(InspectionNews *news)
{
    /* A view of the exact picture keeps coming, late, while the scene moves. A report can wait. */
    bool moving = inspection_sees_motion(), may_lag = moving && view_needs_exact(settings.view);
    Moment now = session_moment();
    bool still_useful =
        may_lag ? job_moment.revision == now.revision : moment_equal(job_moment, now);
    if (!still_useful || !inspection_wants_exact()) {
        exact_end(job);
        job = NULL;
    }
    if (!inspection_wants_exact() && !inspection_exact_is_current()) {
        inspection.has_exact = false;
        exact_moment = (Moment){0};
    }
    if (!inspection_wants_exact() || inspection_exact_is_current())
        return;
    if (moving && !may_lag) {
        news->idle_seconds = fmin(news->idle_seconds, REST_SECONDS);
        return;
    }

    news->idle_seconds = 0;
    ExactProgress progress = advance_exact();
    if (progress == EXACT_WORKING)
        return;
    exact_moment = job ? job_moment : now;
    exact_end(job);
    job = NULL;
    inspection.has_exact = progress == EXACT_DONE;
    if (inspection.has_exact)
        inspection.exact_error.text[0] = '\0';
    news->new_result = news->new_exact = true;
}

InspectionNews inspection_work(Rect picture)
{
    Moment now = session_moment();
    if (now.revision == seen.revision && !moment_equal(now, seen))
        last_motion = system_seconds();
    seen = now;

    InspectionNews news = {.idle_seconds = INFINITY};
    work_on_probe(picture, &news);
    bool timing_due = inspection_sees_motion() ? timed_moment.revision != now.revision
                                               : !moment_equal(timed_moment, now);
    if (settings.measure && settings.panel && timing_due)
        time_a_frame(&news);
    work_on_exact(&news);
    return news;
}
