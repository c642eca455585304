#include "inspector/simulate/display.h"

#include "load/allocate.h"

#include <stdlib.h>
#include <string.h>

enum {
    SAMPLES_A_SIDE = 160,
    LEVELS = UINT8_MAX + 1,
    LEVELS_A_BIN = 4,
    BINS = LEVELS / LEVELS_A_BIN,
    FITS_WITHIN = 24
};

static uint8_t encoded(float light)
{
    enum { STEPS = 4096 }; /* by the square root, so that the darks have as many as the lights */
    static uint8_t table[STEPS + 1];
    for (int i = table[STEPS] ? STEPS + 1 : 0; i <= STEPS; i++)
        table[i] = byte_from_fraction(srgb_from_linear(glm_pow2((float)i / STEPS)));
    return light > 0 ? table[light < 1 ? (int)(sqrtf(light) * STEPS + 0.5f) : STEPS] : 0;
}

Pixel shown_pixel(const Script *script, vec4s color)
{
    if (!script->display.holds_light)
        return pixel_from_color(color);
    return (Pixel){encoded(color.x), encoded(color.y), encoded(color.z),
                   byte_from_fraction(color.w)};
}

Pixel processed_pixel(const Script *script, Pixel shown)
{
    const Display *display = &script->display;
    return (Pixel){display->curve[0][shown.r], display->curve[1][shown.g],
                   display->curve[2][shown.b], shown.a};
}

Pixel pixel_over_page(const Script *script, Pixel shown, int x, int y)
{
    const Picture *page = script->display.page;
    if (!page || shown.a == UINT8_MAX)
        return shown;
    vec4s canvas = color_from_pixel(shown);
    vec4s behind = picture_stretched_at(page, x, y, script->pass->width, script->pass->height);
    vec4s premultiplied =
        glms_vec4_scale(canvas, script->capture->alpha_is_straight ? canvas.w : 1);
    Pixel seen = pixel_from_color(glms_vec4_muladds(behind, 1 - canvas.w, premultiplied));
    seen.a = shown.a;
    return seen;
}

/* One place, in the pass and on the screen. */
typedef struct {
    uint8_t here[4], there[4];
} Sample;

enum { SAMPLES = SAMPLES_A_SIDE * SAMPLES_A_SIDE };

static void take_samples(const Script *script, const Script *screen, Sample *samples)
{
    for (int i = 0; i < SAMPLES; i++) {
        int x = i % SAMPLES_A_SIDE, y = i / SAMPLES_A_SIDE;
        Pixel here = shown_pixel(script, picture_stretched_at(&script->pass->after, x, y,
                                                              SAMPLES_A_SIDE, SAMPLES_A_SIDE));
        Pixel there = shown_pixel(screen, picture_stretched_at(&screen->pass->after, x, y,
                                                               SAMPLES_A_SIDE, SAMPLES_A_SIDE));
        memcpy(samples[i].here, &here, sizeof here);
        memcpy(samples[i].there, &there, sizeof there);
    }
}

/* The middle one of the values that were counted; -1 if there are too few to trust. */
static int median(const int counts[LEVELS])
{
    int total = 0;
    for (int i = 0; i < LEVELS; i++)
        total += counts[i];
    for (int i = 0, below = 0; i < LEVELS && total >= 8; i++) {
        below += counts[i];
        if (2 * below >= total)
            return i;
    }
    return -1;
}

/* Medians pass over whatever was drawn on top. Between them, the curve runs straight. */
static void fit_curve(const Sample *samples, int channel, uint8_t curve[LEVELS])
{
    int(*counts)[2][LEVELS] = allocate(BINS, sizeof *counts);
    for (const Sample *sample = samples; sample < samples + SAMPLES; sample++) {
        counts[sample->here[channel] / LEVELS_A_BIN][0][sample->here[channel]]++;
        counts[sample->here[channel] / LEVELS_A_BIN][1][sample->there[channel]]++;
    }
    int from = 0, from_value = 0;
    for (int bin = 0; bin <= BINS; bin++) {
        int to = bin < BINS ? median(counts[bin][0]) : UINT8_MAX;
        int to_value =
            bin < BINS ? median(counts[bin][1]) : min_int(from_value + to - from, UINT8_MAX);
        if (to < 0)
            continue;
        for (int level = from; level <= to; level++)
            curve[level] =
                (uint8_t)(to == from ? to_value
                                     : from_value + ((to_value - from_value) * (level - from) +
                                                     (to - from) / 2) /
                                                        (to - from));
        from = to;
        from_value = to_value;
    }
    free(counts);
}

typedef struct {
    double bend;       /* how far the curves lie from changing nothing */
    bool shows;        /* the screen has what stands out in the pass */
    bool passes_alpha; /* and its alpha too */
} Fit;

static int largest_difference(const uint8_t *a, const uint8_t *b)
{
    return max_int(abs(a[0] - b[0]), max_int(abs(a[1] - b[1]), abs(a[2] - b[2])));
}

/* A plain background fits anything, so only what stands out from the commonest colour counts. */
static Fit measure_fit(const Sample *samples, const Display *display)
{
    int counts[3][LEVELS] = {0};
    uint8_t usual[3], usual_there[3];
    for (int i = 0; i < 3 * SAMPLES; i++)
        counts[i % 3][samples[i / 3].here[i % 3]]++;
    for (int c = 0; c < 3; c++) {
        usual[c] = (uint8_t)median(counts[c]);
        usual_there[c] = display->curve[c][usual[c]];
    }

    Fit fit = {0};
    int standing_out = 0, fitting = 0, see_through = 0, same_alpha = 0;
    for (const Sample *sample = samples; sample < samples + SAMPLES; sample++) {
        uint8_t expected[3];
        for (int c = 0; c < 3; c++)
            expected[c] = display->curve[c][sample->here[c]];
        fit.bend += largest_difference(expected, sample->here);
        see_through += sample->here[3] < 250;
        same_alpha += sample->here[3] < 250 && abs(sample->here[3] - sample->there[3]) <= 2;
        int contrast = largest_difference(sample->here, usual),
            contrast_there = largest_difference(expected, usual_there);
        if (contrast < FITS_WITHIN)
            continue;
        standing_out++;
        fitting += 4 * contrast_there >= contrast &&
                   largest_difference(expected, sample->there) <= FITS_WITHIN;
    }
    fit.shows = 2 * fitting > standing_out || (standing_out == 0 && fit.bend < SAMPLES);
    fit.passes_alpha = 2 * same_alpha > see_through;
    return fit;
}

void find_display(Script *script, const Script *screen)
{
    const Pass *pass = script->pass;
    double shape = (double)pass->width / pass->height * screen->pass->height / screen->pass->width;
    if (!colors_exist(pass->after.colors) || !colors_exist(screen->pass->after.colors) ||
        fabs(shape - 1) > 0.02)
        return;

    /* Floats are most often light, but they may also be copied as they are. */
    Sample *samples = allocate(SAMPLES, sizeof *samples);
    double least_bend = INFINITY;
    for (int as_light = 0; as_light <= (pass->color_kind == COLOR_FLOAT); as_light++) {
        Script tried = *script;
        tried.display.holds_light = as_light;
        take_samples(&tried, screen, samples);
        for (int channel = 0; channel < 3; channel++)
            fit_curve(samples, channel, tried.display.curve[channel]);
        Fit fit = measure_fit(samples, &tried.display);
        if (fit.shows && fit.bend < least_bend) {
            least_bend = fit.bend;
            script->display = tried.display;
            script->display.fills_screen = true;
            script->display.page = fit.passes_alpha ? screen->display.page : NULL;
        }
    }
    free(samples);
}
