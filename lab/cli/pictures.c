#include "lab/cli/pictures.h"

#include "extra/read_back.h"
#include "inspector/simulate/blend.h"
#include "lab/import/import.h"
#include "lab/panel/contents.h"
#include "lab/panel/painter.h"
#include "lab/render/png.h"
#include "lab/system/file.h"
#include "lab/system/system.h"

#include <stdlib.h>
#include <string.h>

enum { FRAMES_A_SECOND = 30 };

/* Two drivers differ this much, in rounding and along edges. */
enum { EXPECTED_WITHIN = 3, STRAY_PIXELS_IN_1000 = 2 };

/* The first frame of a series sets the height of the notes, as a video has one size. */
static bool annotate(const Options *options, Viewer *viewer, Image *picture, int *notes_height,
                     Message *error)
{
    Renderer *renderer = viewer->renderer;
    Pacer *pacer = &viewer->pacer;
    viewer->legend = renderer->legend;
    if (options->probe) {
        *pacer = (Pacer){renderer, PROBE_PINNED, options->probe_x, options->probe_y,
                         .probe = pacer->probe};
        if (!pacer_probe_now(pacer))
            return fail(error, "%s", pacer->probe_error.text);
        Rect area = {0, 0, picture->width, picture->height};
        viewer_mark_probe(viewer, renderer->screenshot_target.framebuffer, area);
        read_pixels(area, picture);
        image_flip(picture);
    }
    Items items = {0};
    Bitmap sheet = {0};
    describe_for_picture(&items, viewer);
    paint_sheet(&sheet, &items, picture->width, *notes_height,
                glm_clamp((float)picture->width / 640, 0.75f, 6));
    *notes_height = sheet.image.height;
    image_flip(&sheet.image);

    size_t above = (size_t)picture->width * (size_t)picture->height,
           below = (size_t)picture->width * (size_t)sheet.image.height;
    picture->pixels = reallocate(picture->pixels, above + below, sizeof(Pixel));
    memcpy(picture->pixels + above, sheet.image.pixels, below * sizeof(Pixel));
    picture->height += sheet.image.height;
    image_free(&sheet.image);
    items_free(&items);
    return true;
}

static bool write_picture(const Options *options, Viewer *viewer, const char *path,
                          int *notes_height, Message *error)
{
    Image picture = {0};
    if (inputs_include(&viewer->renderer->inputs, viewer->settings, path) ||
        (options->expect && system_same_file(options->expect, path)))
        return fail(error, "--screenshot %s: that would overwrite one of the files being read",
                    printable(path).text);
    bool written = take_screenshot(viewer->renderer, &picture, error) &&
                   (!options->annotate || annotate(options, viewer, &picture, notes_height, error));
    if (written) {
        Bytes png = png_encode(&picture);
        written = system_replace_file(path, png, error) ||
                  fail(error, "--screenshot %s: %s", printable(path).text, error->text);
        file_free(png);
    }
    image_free(&picture);
    return written;
}

bool write_pictures(const Options *options, Viewer *viewer, Message *error)
{
    int notes_height = 0;
    if (!options->frames)
        return write_picture(options, viewer, options->screenshot, &notes_height, error);

    Settings *settings = viewer->settings;
    float time = settings->time, yaw = settings->camera.yaw;
    size_t stem = strlen(options->screenshot) - strlen(".png"), size = stem + 32;
    char *path = allocate(size, 1);
    bool written = true;
    for (int i = 0; i < options->frames && written; i++) {
        /* With --turn, the camera's own turning is taken out again, so that 360 loops. */
        float seconds = (float)i / FRAMES_A_SECOND;
        float own_turning = options->turn == 0
                                ? 0
                                : settings->camera.yaw_per_second * seconds *
                                      (settings->camera.speed ? *settings->camera.speed : 1);
        settings->time = time + seconds;
        settings->camera.yaw =
            yaw + options->turn * (float)i / (float)options->frames - own_turning;
        snprintf(path, size, "%.*s-%03d.png", (int)stem, options->screenshot, i + 1);
        written = write_picture(options, viewer, path, &notes_height, error);
        if (written || i > 0)
            fprintf(stderr, "\r%d of %d frames%s", i + written, options->frames,
                    written && i + 1 < options->frames ? "" : "\n");
    }
    settings->time = time;
    settings->camera.yaw = yaw;
    free(path);
    return written;
}

bool expect_picture(const char *path, Renderer *renderer, Message *error)
{
    Image expected = {0}, found = {0};
    bool same = import_image(path, &expected, error) && take_screenshot(renderer, &found, error);
    if (same && (expected.width != found.width || expected.height != found.height))
        same = fail(error, "it is %dx%d, and the picture %dx%d", expected.width, expected.height,
                    found.width, found.height);
    size_t pixels = same ? (size_t)found.width * (size_t)found.height : 0, different = 0;
    for (size_t i = 0; i < pixels; i++)
        different += pixel_difference(expected.pixels[i], found.pixels[i]) > EXPECTED_WITHIN;
    if (1000 * different > STRAY_PIXELS_IN_1000 * pixels)
        same = fail(error, "%s of %s pixels differ by more than %d/255", grouped(different).text,
                    grouped(pixels).text, EXPECTED_WITHIN);
    image_free(&expected);
    image_free(&found);
    return same || fail(error, "--expect %s: %s", printable(path).text, error->text);
}
