#include "inspector/explain/survey.h"

#include "load/allocate.h"

#include <stdlib.h>

/* A few pixels fight wherever surfaces cross. A real fight has an area, with an edge running
 * through it. */
enum { LEAST_FIGHTING_EDGE = 8 };

/* Boyer and Moore's majority vote. */
static void tally(Tally *to, const Event *event)
{
    to->pixels++;
    if (to->lead == 0)
        to->event = event;
    to->lead += to->event == event ? 1 : -1;
}

static void count_pixel(Survey *survey, const Judgement *judgement, int x)
{
    survey->max_layers = max_int(survey->max_layers, judgement->layers);
    survey->changed_pixels += judgement->changed;
    survey->uncleared_pixels += !judgement->drawn.color_is_new;
    survey->tied_pixels += judgement->standing == PIXEL_TIED;
    if (judgement->fight)
        tally(&survey->fights, judgement->fighter);
    if (judgement->standing == PIXEL_WRONG) {
        survey->wrong_pixels++;
        survey->error_sum += judgement->error;
        tally(&survey->causes[judgement->cause], judgement->culprit);
    }
    if (judgement->standing == PIXEL_WRONG || judgement->standing == PIXEL_RIGHT)
        survey->max_error = max_int(survey->max_error, judgement->error);
    if (judgement->standing != PIXEL_UNEXPLAINED)
        return;
    int count;
    unsigned traits = 0;
    const Hit *hits = hits_at(&survey->judge.rows, x, 0, &count);
    for (int i = 0; i < count; i++)
        traits |= hits[i].event->traits;
    survey->unexplained_pixels++;
    survey->unexplained_at_stencil += (traits & USES_STENCIL) != 0;
}

static int count_fighting(const Survey *survey)
{
    int width = survey->exact.width, inside = 0, edge = 0;
    for (int i = width; i < survey->pixels - width && survey->fights.pixels > 0; i++) {
        const Surveyed *p = &survey->places[i];
        if (!p->fight || !p[-1].fight || !p[1].fight || !p[-width].fight || !p[width].fight)
            continue;
        inside++;
        edge += p->fight != p[1].fight || p->fight != p[width].fight;
    }
    return edge >= LEAST_FIGHTING_EDGE ? inside : 0;
}

bool survey_next_row(Survey *survey, const Subject *subject)
{
    const Pass *pass = subject->pass;
    int y = survey->rows_done++;
    if (y == 0) {
        image_reshape(&survey->exact, pass->width, pass->height);
        survey->pixels = pass->width * pass->height;
        survey->places = reallocate(survey->places, (size_t)survey->pixels, sizeof *survey->places);
    }
    survey->judge.rows.pass = pass;
    rows_go_to(&survey->judge.rows, y);
    for (int x = 0, at = y * pass->width; x < pass->width; x++, at++) {
        Judgement judgement = judge_pixel(&survey->judge, subject, x);
        count_pixel(survey, &judgement, x);
        Pixel shown = subject->stands_in ? subject->own->pixels[at] : judgement.drawn.color;
        survey->translucent_pixels += shown.a < UINT8_MAX - WRONG_BEYOND;
        survey->lowered_pixels += judgement.alpha_lowered && shown.a < UINT8_MAX - WRONG_BEYOND;
        survey->exact.pixels[at] =
            judgement.standing == PIXEL_UNEXPLAINED ? subject->own->pixels[at] : judgement.exact;
        survey->places[at] =
            (Surveyed){judgement.drawn.depth,    judgement.drawn.depth_writer != NULL,
                       judgement.standing,       judgement.fight,
                       (uint8_t)judgement.error, (uint8_t)min_int(judgement.layers, UINT8_MAX)};
    }
    if (survey->rows_done < pass->height)
        return false;
    survey->fights.pixels = count_fighting(survey);
    judge_free(&survey->judge);
    return true;
}

void survey_free(Survey *survey)
{
    image_free(&survey->exact);
    free(survey->places);
    judge_free(&survey->judge);
    *survey = (Survey){0};
}
