#include "lab/viewer/pacer.h"

#include "lab/system/system.h"

#define REST_SECONDS 0.15  /* stillness after which the scene counts as at rest */
#define SLICE_SECONDS 0.01 /* work between two looks at the input */

static bool is_now(const Pacer *pacer, const Moment *moment)
{
    Moment now = renderer_moment(pacer->renderer);
    return moment_equal(moment, &now);
}

bool pacer_probe_is_current(const Pacer *pacer)
{
    return is_now(pacer, &pacer->probe_moment) && pacer->probe.x == pacer->x &&
           pacer->probe.y == pacer->y;
}

bool pacer_exact_is_current(const Pacer *pacer)
{
    return is_now(pacer, &pacer->exact_moment);
}

bool pacer_exact_fits_controls(const Pacer *pacer)
{
    Moment now = renderer_moment(pacer->renderer);
    return moment_same_subject(&pacer->exact_moment, &now);
}

bool pacer_sees_motion(const Pacer *pacer)
{
    return settings_playing(pacer->renderer->settings) || system_seconds() < pacer->at_rest_from;
}

static void magnify(Pacer *pacer)
{
    const Renderer *renderer = pacer->renderer;
    int left = pacer->x - MAGNIFIER_SIDE / 2,
        top = renderer->height - 1 - pacer->y + MAGNIFIER_SIDE / 2;
    Rect area =
        rect_intersection((Rect){left, top + 1 - MAGNIFIER_SIDE, MAGNIFIER_SIDE, MAGNIFIER_SIDE},
                          (Rect){0, 0, renderer->width, renderer->height});
    Image read = {0};
    read_pixels(area, &read);
    for (int i = 0; i < COUNT(pacer->magnifier); i++) {
        int x = left + i % MAGNIFIER_SIDE, y = top - i / MAGNIFIER_SIDE;
        pacer->magnifier[i] = (Pixel){0};
        if (rect_contains(area, x, y)) {
            pacer->magnifier[i] = read.pixels[(y - area.y) * area.width + x - area.x];
            pacer->magnifier[i].a = UINT8_MAX;
        }
    }
    image_free(&read);
}

static void work_on_probe(Pacer *pacer, PacerNews *news)
{
    Renderer *renderer = pacer->renderer;
    pacer->x = min_int(pacer->x, renderer->width - 1);
    pacer->y = min_int(pacer->y, renderer->height - 1);
    if (pacer->probe_mode == PROBE_CLOSED || pacer_probe_is_current(pacer))
        return;
    double start = system_seconds(), wait = pacer->next_probe_time - start;
    if (pacer_sees_motion(pacer) && wait > 0) {
        news->idle_seconds = fmin(news->idle_seconds, fmin(wait, REST_SECONDS));
        return;
    }

    Message *error = &pacer->probe_error;
    error->text[0] = '\0';
    pacer->has_probe = renderer_probe(renderer, &pacer->probe, pacer->x, pacer->y, error) &&
                       renderer_bind_frame(renderer, error);
    if (pacer->has_probe)
        magnify(pacer);
    pacer->probe.x = pacer->x;
    pacer->probe.y = pacer->y;
    pacer->probe_moment = pacer->seen;
    pacer->next_probe_time = start + 4 * (system_seconds() - start); /* a quarter of the time */
    news->new_result = true;
}

static void time_a_frame(Pacer *pacer, PacerNews *news)
{
    /* The quickest of up to three, as the first may have to compile shaders. */
    double best = INFINITY, began = system_seconds();
    for (int i = 0; i < 3 && system_seconds() < began + 0.1; i++) {
        double start = system_seconds();
        if (!renderer_draw(pacer->renderer, NULL, &(Message){""}))
            break;
        renderer_finish(pacer->renderer);
        best = fmin(best, system_seconds() - start);
    }
    pacer->frame_ms = isinf(best) ? 0 : best * 1000;
    pacer->timed_moment = pacer->seen;
    news->new_result = true;
}

static ExactProgress advance_exact(Pacer *pacer)
{
    /* Each slice asks for the drawing anew, which has the demo prepare for its size again after an
     * antialiased frame. */
    Drawing drawing, storage;
    if (!renderer_drawing(pacer->renderer, &drawing, &pacer->exact_error))
        return EXACT_FAILED;
    if (!pacer->job) {
        pacer->job =
            exact_begin(&drawing, renderer_plain_drawing(pacer->renderer, &drawing, &storage));
        pacer->job_moment = pacer->seen;
    }
    ExactProgress progress = EXACT_WORKING;
    double end = system_seconds() + SLICE_SECONDS;
    while (progress == EXACT_WORKING && system_seconds() < end)
        progress = exact_advance(pacer->job, &pacer->exact, &pacer->exact_error);
    return progress;
}

static void end_job(Pacer *pacer)
{
    exact_end(pacer->job);
    pacer->job = NULL;
}

static void work_on_exact(Pacer *pacer, PacerNews *news)
{
    /* A view of the exact picture keeps coming, late, while the scene moves. A report can wait. */
    const Settings *settings = pacer->renderer->settings;
    bool wanted = view_needs_exact(settings->view) || (settings->measure && settings->panel);
    bool moving = pacer_sees_motion(pacer), may_lag = moving && view_needs_exact(settings->view);
    if (!wanted ||
        !(may_lag ? moment_same_subject : moment_equal)(&pacer->job_moment, &pacer->seen))
        end_job(pacer);
    if (pacer_exact_is_current(pacer))
        return;
    if (!wanted) {
        pacer->has_exact = false;
        pacer->exact_moment = (Moment){0};
        return;
    }
    if (moving && !may_lag) {
        news->idle_seconds = fmin(news->idle_seconds, REST_SECONDS);
        return;
    }

    news->idle_seconds = 0;
    ExactProgress progress = advance_exact(pacer);
    if (progress == EXACT_WORKING)
        return;
    pacer->exact_moment = pacer->job ? pacer->job_moment : pacer->seen;
    end_job(pacer);
    pacer->has_exact = progress == EXACT_DONE;
    if (pacer->has_exact)
        pacer->exact_error.text[0] = '\0';
    news->new_result = news->new_exact = true;
}

PacerNews pacer_work(Pacer *pacer)
{
    const Settings *settings = pacer->renderer->settings;
    Moment now = renderer_moment(pacer->renderer);
    if (moment_same_subject(&now, &pacer->seen) && !moment_equal(&now, &pacer->seen))
        pacer->at_rest_from = system_seconds() + REST_SECONDS;
    pacer->seen = now;

    PacerNews news = {.idle_seconds = INFINITY};
    work_on_probe(pacer, &news);
    bool timed =
        (pacer_sees_motion(pacer) ? moment_same_subject : moment_equal)(&pacer->timed_moment, &now);
    if (settings->measure && settings->panel && !timed)
        time_a_frame(pacer, &news);
    work_on_exact(pacer, &news);
    return news;
}
