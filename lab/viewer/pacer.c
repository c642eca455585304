#include "lab/viewer/pacer.h"

#include "extra/read_back.h"
#include "lab/render/compose.h"
#include "lab/system/system.h"

#include <string.h>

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
           pacer->probe.y == pacer->y &&
           strcmp(pacer->probed_side.text, compose_side_at(pacer->renderer, pacer->x)) == 0;
}

bool pacer_study_is_current(const Pacer *pacer)
{
    return is_now(pacer, &pacer->study_moment) &&
           (!pacer->has_study || study_map(&pacer->study, pacer->renderer->settings->view));
}

bool pacer_study_fits_controls(const Pacer *pacer)
{
    Moment now = renderer_moment(pacer->renderer);
    return moment_same_subject(&pacer->study_moment, &now);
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

bool pacer_probe_now(Pacer *pacer)
{
    Renderer *renderer = pacer->renderer;
    Message *error = &pacer->probe_error;
    error->text[0] = '\0';
    pacer->probed_side = message("%s", compose_side_at(renderer, pacer->x));
    Snapshot own = compose_enter_side(renderer, pacer->x);
    pacer->has_probe = study_pixel(&pacer->probe, renderer, pacer->x, pacer->y, error) &&
                       renderer_bind_frame(renderer, error);
    if (pacer->has_probe)
        magnify(pacer);
    pacer->has_slice =
        pacer->has_probe && study_row(&pacer->slice, renderer, pacer->x, pacer->y, &(Message){""});
    compose_leave_side(renderer, &own);
    pacer->probe.x = pacer->x;
    pacer->probe.y = pacer->y;
    return pacer->has_probe;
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

    pacer_probe_now(pacer);
    pacer->probe_moment = pacer->seen;
    pacer->next_probe_time = start + 4 * (system_seconds() - start); /* a quarter of the time */
    news->new_result = true;
}

static void time_a_frame(Pacer *pacer, PacerNews *news)
{
    /* The quickest of two or three, as the first may have to compile shaders. */
    double best = INFINITY, began = system_seconds();
    for (int i = 0; i < 2 || (i < 3 && system_seconds() < began + 0.1); i++) {
        double start = system_seconds();
        if (!renderer_draw(pacer->renderer, NULL, &(Message){""}))
            break;
        renderer_finish(pacer->renderer);
        best = fmin(best, system_seconds() - start);
    }
    pacer->frame_ms = isinf(best) ? 0 : best * 1000;
    pacer->timed_moment = pacer->seen;
    pacer->next_timing = system_seconds() + fmax(1, 8 * (system_seconds() - began));
    news->new_result = true;
}

static void work_on_study(Pacer *pacer, PacerNews *news)
{
    /* A view that needs it keeps coming, late, while the scene moves. A report can wait. */
    const Settings *settings = pacer->renderer->settings;
    bool wanted = view_needs_survey(settings->view) || (settings->measure && settings->panel);
    bool moving = pacer_sees_motion(pacer), may_lag = moving && view_needs_survey(settings->view);
    if (!wanted ||
        !(may_lag ? moment_same_subject : moment_equal)(&pacer->job_moment, &pacer->seen))
        study_free(&pacer->job);
    if (pacer_study_is_current(pacer))
        return;
    if (!wanted) {
        pacer->has_study = false;
        pacer->study_moment = (Moment){0};
        return;
    }
    if (moving && !may_lag) {
        news->idle_seconds = fmin(news->idle_seconds, REST_SECONDS);
        return;
    }

    news->idle_seconds = 0;
    if (!pacer->job.begun)
        pacer->job_moment = pacer->seen;
    double slice = may_lag ? 4 * SLICE_SECONDS : SLICE_SECONDS;
    Progress progress =
        study_advance(&pacer->job, pacer->renderer, system_seconds() + slice, &pacer->study_error);
    if (progress == STUDY_WORKING)
        return;
    study_free(&pacer->study);
    pacer->study = pacer->job;
    pacer->job = (Study){0};
    pacer->study_moment = pacer->job_moment;
    pacer->has_study = progress == STUDY_DONE;
    news->new_result = news->new_study = true;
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
    timed = timed && !(settings_playing(settings) && system_seconds() > pacer->next_timing);
    if (settings->measure && settings->panel && !timed && pacer->renderer->source->is_live)
        time_a_frame(pacer, &news);
    work_on_study(pacer, &news);
    return news;
}
