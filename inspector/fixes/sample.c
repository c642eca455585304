#include "inspector/fixes/sample.h"

#include "inspector/simulate/display.h"

static int wrong_in_row(const Survey *survey, int y)
{
    int wrong = 0;
    for (int x = 0; x < survey->exact.width; x++)
        wrong += survey->places[y * survey->exact.width + x].status == PIXEL_WRONG;
    return wrong;
}

Sample sample_of(const Survey *survey)
{
    Sample sample = {.survey = survey};
    int height = survey->exact.height, other_step = (height + OTHER_ROWS - 1) / OTHER_ROWS;
    double each = (double)survey->totals.wrong_pixels / ROWS_WITH_ERRORS, next = each / 2,
           passed = 0;
    for (int y = 0; y < height && sample.count < COUNT(sample.rows); y++) {
        passed += wrong_in_row(survey, y);
        if (passed > next || y % other_step == other_step / 2)
            sample.rows[sample.count++] = y;
        while (passed > next)
            next += each;
    }
    return sample;
}

static int error_at(const Survey *survey, int at, Pixel drawn)
{
    PixelStatus status = survey->places[at].status;
    int error = pixel_difference(drawn, survey->exact.pixels[at]);
    return (status == PIXEL_RIGHT || status == PIXEL_WRONG) && error > WRONG_BEYOND ? error : 0;
}

double sample_error(const Sample *sample, const Script *changed)
{
    Trace trace = {.rows.script = changed};
    double sum = 0;
    for (int i = 0; i < sample->count; i++)
        for (int x = 0, y = sample->rows[i]; x < changed->pass->width; x++) {
            trace_pixel(&trace, x, y);
            sum += error_at(sample->survey, y * changed->pass->width + x,
                            shown_pixel(changed, trace.color));
        }
    trace_free(&trace);
    return sum;
}

double picture_error(const Survey *survey, const Image *drawn)
{
    double sum = 0;
    for (int at = 0; at < survey->totals.pixels; at++)
        sum += error_at(survey, at, drawn->pixels[at]);
    return sum;
}
