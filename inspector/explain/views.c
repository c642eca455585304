#include "inspector/explain/views.h"

#include "inspector/simulate/display.h"
#include "load/allocate.h"

#include <stdio.h>
#include <stdlib.h>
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

PixelMap pixel_map_of(const Script *script, const Survey *survey, int width, int height,
                      bool over_page)
{
    PixelMap map = {.places = allocate((size_t)width * (size_t)height, sizeof *map.places),
                    .max_layers = survey->totals.max_layers,
                    .any_unjudged = survey->totals.unjudged_pixels > 0,
                    .depth_is_reversed = script->depth_is_reversed};
    image_reshape(&map.exact, width, height);
    for (int row = 0, at = 0; row < height; row++) {
        int y = (2 * row + 1) * survey->exact.height / (2 * height);
        for (int column = 0; column < width; column++, at++) {
            int x = width == survey->exact.width
                        ? column
                        : (2 * column + 1) * survey->exact.width / (2 * width);
            Pixel exact =
                processed_pixel(script, survey->exact.pixels[y * survey->exact.width + x]);
            map.exact.pixels[at] = over_page ? pixel_over_page(script, exact, x, y) : exact;
            map.places[at] = survey->places[y * survey->exact.width + x];
        }
    }
    return map;
}

void pixel_map_free(PixelMap *map)
{
    image_free(&map->exact);
    free(map->places);
    *map = (PixelMap){0};
}

static int pixels_of(const PixelMap *map)
{
    return map->exact.width * map->exact.height;
}

static void view_depth(const PixelMap *map, Image *picture, Legend *legend)
{
    float least = INFINITY, most = -INFINITY;
    for (int i = 0; i < pixels_of(map); i++)
        if (map->places[i].depth_was_written) {
            least = fminf(least, map->places[i].depth);
            most = fmaxf(most, map->places[i].depth);
        }
    float nearest = map->depth_is_reversed ? most : least,
          farthest = map->depth_is_reversed ? least : most;

    /* Perspective crowds depths close to 1, so stretch the range in use over the greys. The least
     * range keeps rounding on a flat wall from being stretched too. */
    enum { DARKEST = 56 };
    const float least_range = 1 / 4096.0f;
    float scale = (float)(UINT8_MAX - DARKEST) / fmaxf(most - least, least_range);
    for (int i = 0; i < pixels_of(map); i++) {
        Surveyed place = map->places[i];
        picture->pixels[i] = grey(
            place.depth_was_written ? UINT8_MAX - (int)(fabsf(place.depth - nearest) * scale) : 0);
    }

    *legend = (Legend){.about = "Nothing wrote depth: that takes the test and the mask both on."};
    if (least <= most) {
        legend->about = "The depth buffer at the end of the frame, stretched: nearer is brighter.";
        add_key(legend, grey(UINT8_MAX), message("%.4f", nearest));
        add_key(legend, grey(UINT8_MAX - (int)((most - least) * scale)), message("%.4f", farthest));
    }
    add_key(legend, grey(0), message("as cleared"));
}

static void view_layers(const PixelMap *map, Image *picture, Legend *legend)
{
    int most = min_int(map->max_layers, UINT8_MAX);
    Pixel palette[UINT8_MAX + 1] = {grey(0)};
    for (int count = 1; count <= most; count++)
        palette[count] = heat((float)(count - 1) / (float)max_int(most - 1, 1));
    for (int i = 0; i < pixels_of(map); i++)
        picture->pixels[i] = palette[map->places[i].layers];

    *legend = (Legend){.about = "How many fragments land on each pixel, before the depth test."};
    int keys = min_int(most, COUNT(legend->keys) - 1);
    for (int key = 0; key <= keys; key++) {
        int count = keys ? key * most / keys : 0;
        add_key(legend, palette[count], message(count == UINT8_MAX ? "%d or more" : "%d", count));
    }
}

static void view_error(const PixelMap *map, Image *picture, Legend *legend)
{
    enum { GLARING = 96 };
    const Pixel tie = {40, 130, 230, UINT8_MAX}, unjudged = grey(150);
    Pixel palette[UINT8_MAX + 1];
    for (int error = 0; error < COUNT(palette); error++)
        palette[error] = heat(0.4f + 0.6f * (float)error / GLARING);

    for (int i = 0; i < pixels_of(map); i++) {
        Pixel right = map->exact.pixels[i];
        Surveyed place = map->places[i];
        picture->pixels[i] = place.status == PIXEL_TIED       ? tie
                             : place.status == PIXEL_UNJUDGED ? unjudged
                             : place.status == PIXEL_WRONG
                                 ? palette[place.error]
                                 : grey((right.r + right.g + right.b) / 12);
    }

    *legend = (Legend){.about = "Where the frame differs from the exact picture, in 255ths."};
    add_key(legend, grey(48), message("right"));
    add_key(legend, palette[WRONG_BEYOND + 1], message("%d", WRONG_BEYOND + 1));
    add_key(legend, palette[GLARING / 2], message("%d", GLARING / 2));
    add_key(legend, palette[GLARING], message("%d or more", GLARING));
    add_key(legend, tie, message("depth tie"));
    if (map->any_unjudged)
        add_key(legend, unjudged, message("not judged"));
}

void view_of_map(View view, const PixelMap *map, Image *picture, Legend *legend)
{
    image_reshape(picture, map->exact.width, map->exact.height);
    if (view != VIEW_EXACT) {
        (view == VIEW_DEPTH    ? view_depth
         : view == VIEW_LAYERS ? view_layers
                               : view_error)(map, picture, legend);
        return;
    }
    memcpy(picture->pixels, map->exact.pixels, (size_t)pixels_of(map) * sizeof(Pixel));
    *legend = (Legend){.about = "What the frame should be: at every pixel, the same fragments "
                                "blended far to near."};
}
