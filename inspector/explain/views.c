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

bool view_depth_buffer(const Drawing *drawing, const Target *target, Image *picture, Legend *legend,
                       Message *error)
{
    if (!capture_depth_buffer(drawing, target, picture, error))
        return false;
    int nearest = DEPTH_FAR, farthest = -1;
    Pixel *end = end_of(picture);
    for (const Pixel *pixel = picture->pixels; pixel < end; pixel++)
        if (pixel->a) {
            nearest = min_int(nearest, (int)packed_depth(*pixel));
            farthest = max_int(farthest, (int)packed_depth(*pixel));
        }

    /* Perspective crowds depths close to 1, so stretch the range in use over the greys. The least
     * range keeps rounding on a flat wall from being stretched too. */
    enum { DARKEST = 56, LEAST_RANGE = 4096 };
    float scale = (float)(UINT8_MAX - DARKEST) / (float)max_int(farthest - nearest, LEAST_RANGE);
    for (Pixel *pixel = picture->pixels; pixel < end; pixel++) {
        float behind = (float)((int)packed_depth(*pixel) - nearest);
        *pixel = grey(pixel->a ? UINT8_MAX - (int)(behind * scale) : 0);
    }

    *legend = (Legend){.about = "Nothing wrote depth: that takes the test and the mask both on."};
    if (farthest >= 0) {
        legend->about = "The depth buffer at the end of the frame, stretched: nearer is brighter.";
        add_key(legend, grey(UINT8_MAX), message("%.4f", (double)nearest / DEPTH_FAR));
        add_key(legend, grey(UINT8_MAX - (int)((float)(farthest - nearest) * scale)),
                message("%.4f", (double)farthest / DEPTH_FAR));
    }
    add_key(legend, grey(0), message("as cleared"));
    return true;
}

bool view_layers(const Drawing *drawing, const Target *target, Image *picture, Legend *legend,
                 Message *error)
{
    static Survey survey;
    if (!capture_counts(drawing, target, picture, &survey, error))
        return false;
    int most = 0;
    Pixel *end = end_of(picture), palette[MAX_OVERDRAW + 1] = {grey(0)};
    for (const Pixel *pixel = picture->pixels; pixel < end; pixel++)
        most = max_int(most, pixel->r);
    for (int count = 1; count <= most; count++)
        palette[count] = heat((float)(count - 1) / (float)max_int(most - 1, 1));
    for (Pixel *pixel = picture->pixels; pixel < end; pixel++)
        *pixel = palette[pixel->r];

    *legend = (Legend){.about = "How many fragments land on each pixel, before the depth test."};
    int keys = min_int(most, COUNT(legend->keys) - 1);
    for (int key = 0; key <= keys; key++) {
        int count = keys ? key * most / keys : 0;
        add_key(legend, palette[count], message(count > MAX_LAYERS ? "%d or more" : "%d", count));
    }
    return true;
}

void view_exact(const Exact *exact, Image *picture, Legend *legend)
{
    image_reshape(picture, exact->picture.width, exact->picture.height);
    memcpy(picture->pixels, exact->picture.pixels, (size_t)exact->pixels * sizeof(Pixel));
    *legend = (Legend){.about = "What the frame should be: at every pixel, the same fragments "
                                "blended far to near."};
}

void view_error(const Exact *exact, Image *picture, Legend *legend)
{
    enum { GLARING = 96 };
    const Pixel tie = {40, 130, 230, UINT8_MAX};
    Pixel palette[UINT8_MAX + 1];
    for (int error = 0; error < COUNT(palette); error++)
        palette[error] = heat(0.4f + 0.6f * (float)error / GLARING);

    image_reshape(picture, exact->picture.width, exact->picture.height);
    for (int i = 0; i < exact->pixels; i++) {
        Pixel right = exact->picture.pixels[i];
        int error = exact->errors[i];
        picture->pixels[i] = error == ERROR_TIED    ? tie
                             : error > WRONG_BEYOND ? palette[error]
                                                    : grey((right.r + right.g + right.b) / 12);
    }

    *legend = (Legend){.about = "Where the frame differs from the exact picture, in 255ths."};
    add_key(legend, grey(48), message("right"));
    add_key(legend, palette[WRONG_BEYOND + 1], message("%d", WRONG_BEYOND + 1));
    add_key(legend, palette[GLARING / 2], message("%d", GLARING / 2));
    add_key(legend, palette[GLARING], message("%d or more", GLARING));
    add_key(legend, tie, message("depth tie"));
}
