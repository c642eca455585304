#include "inspector/explain/views.h"

#include <stdio.h>
#include <string.h>

static void add_key(Legend *legend, Pixel color, Message label)
{
    legend->keys[legend->count].color = color;
    snprintf(legend->keys[legend->count++].label, sizeof legend->keys[0].label, "%.47s",
             label.text);
}

static Pixel grey(int level)
{
    return (Pixel){level, level, level, UINT8_MAX};
}

/* From dark violet through orange to pale yellow: brighter all the way, so it also reads in grey.
 */
static Pixel heat(float amount)
{
    static const vec4s stops[] = {{{0.20f, 0.12f, 0.55f, 1}},
                                  {{0.65f, 0.15f, 0.58f, 1}},
                                  {{0.97f, 0.52f, 0.22f, 1}},
                                  {{1.00f, 0.98f, 0.62f, 1}}};
    float along = glm_clamp_zo(amount) * (COUNT(stops) - 1);
    int stop = min_int((int)along, COUNT(stops) - 2);
    return pixel_from_color(glms_vec4_lerp(stops[stop], stops[stop + 1], along - (float)stop));
}

static Pixel *end_of(const Image *picture)
{
    return picture->pixels + picture->width * picture->height;
}

void view_alpha(Image *picture, Legend *legend)
{
    for (Pixel *pixel = picture->pixels, *end = end_of(picture); pixel < end; pixel++)
        *pixel = grey(pixel->a);
    *legend = (Legend){.about = "The framebuffer's alpha. Under 1, a web page shows through."};
    for (int quarters = 0; quarters <= 4; quarters++)
        add_key(legend, grey(255 * quarters / 4), message("%g", quarters / 4.0));
}

static void view_depth(const Survey *survey, Image *picture, Legend *legend)
{
    int nearest = DEPTH_FAR, farthest = -1;
    for (int i = 0; i < survey->pixels; i++)
        if (survey->places[i].depth_written) {
            nearest = min_int(nearest, survey->places[i].depth);
            farthest = max_int(farthest, survey->places[i].depth);
        }

    /* Perspective crowds depths close to 1, so stretch the range in use over the greys. The least
     * range keeps rounding on a flat wall from being stretched too. */
    enum { DARKEST = 56, LEAST_RANGE = 4096 };
    float scale = (float)(UINT8_MAX - DARKEST) / (float)max_int(farthest - nearest, LEAST_RANGE);
    for (int i = 0; i < survey->pixels; i++) {
        float behind = (float)((int)survey->places[i].depth - nearest);
        picture->pixels[i] =
            grey(survey->places[i].depth_written ? UINT8_MAX - (int)(behind * scale) : 0);
    }

    *legend = (Legend){.about = "Nothing wrote depth: that takes the test and the mask both on."};
    if (farthest >= 0) {
        legend->about = "The depth buffer at the end of the frame, stretched: nearer is brighter.";
        add_key(legend, grey(UINT8_MAX), message("%.4f", (double)nearest / DEPTH_FAR));
        add_key(legend, grey(UINT8_MAX - (int)((float)(farthest - nearest) * scale)),
                message("%.4f", (double)farthest / DEPTH_FAR));
    }
    add_key(legend, grey(0), message("as cleared"));
}

static void view_layers(const Survey *survey, Image *picture, Legend *legend)
{
    int most = min_int(survey->max_layers, UINT8_MAX);
    Pixel palette[UINT8_MAX + 1] = {grey(0)};
    for (int count = 1; count <= most; count++)
        palette[count] = heat((float)(count - 1) / (float)max_int(most - 1, 1));
    for (int i = 0; i < survey->pixels; i++)
        picture->pixels[i] = palette[survey->places[i].layers];

    *legend = (Legend){.about = "How many fragments land on each pixel, before the depth test."};
    int keys = min_int(most, COUNT(legend->keys) - 1);
    for (int key = 0; key <= keys; key++) {
        int count = keys ? key * most / keys : 0;
        add_key(legend, palette[count], message(count == UINT8_MAX ? "%d or more" : "%d", count));
    }
}

static void view_error(const Survey *survey, Image *picture, Legend *legend)
{
    enum { GLARING = 96 };
    const Pixel tie = {40, 130, 230, UINT8_MAX}, unjudged = grey(150);
    Pixel palette[UINT8_MAX + 1];
    for (int error = 0; error < COUNT(palette); error++)
        palette[error] = heat(0.4f + 0.6f * (float)error / GLARING);

    for (int i = 0; i < survey->pixels; i++) {
        Pixel right = survey->exact.pixels[i];
        Surveyed place = survey->places[i];
        picture->pixels[i] = place.standing == PIXEL_TIED          ? tie
                             : place.standing == PIXEL_UNEXPLAINED ? unjudged
                             : place.standing == PIXEL_WRONG
                                 ? palette[place.error]
                                 : grey((right.r + right.g + right.b) / 12);
    }

    *legend = (Legend){.about = "Where the frame differs from the exact picture, in 255ths."};
    add_key(legend, grey(48), message("right"));
    add_key(legend, palette[WRONG_BEYOND + 1], message("%d", WRONG_BEYOND + 1));
    add_key(legend, palette[GLARING / 2], message("%d", GLARING / 2));
    add_key(legend, palette[GLARING], message("%d or more", GLARING));
    add_key(legend, tie, message("depth tie"));
    if (survey->unexplained_pixels > 0)
        add_key(legend, unjudged, message("not judged"));
}

void view_of_survey(View view, const Survey *survey, Image *picture, Legend *legend)
{
    image_reshape(picture, survey->exact.width, survey->exact.height);
    if (view != VIEW_EXACT) {
        (view == VIEW_DEPTH    ? view_depth
         : view == VIEW_LAYERS ? view_layers
                               : view_error)(survey, picture, legend);
        return;
    }
    memcpy(picture->pixels, survey->exact.pixels, (size_t)survey->pixels * sizeof(Pixel));
    *legend = (Legend){.about = "What the frame should be: at every pixel, the same fragments "
                                "blended far to near."};
}
