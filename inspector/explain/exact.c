#include "inspector/explain/exact.h"

#include "load/allocate.h"

#include <stdlib.h>

/* The picture is done in bands of rows, which bounds the memory at 8 bytes times this. */
enum { FRAGMENTS_A_BAND = 24 << 20, FRAGMENTS_A_SORT = 1 << 18 };

enum { TIED = CAUSE_COUNT };

typedef enum {
    DRAW_FRAME,
    COUNT_LAYERS,
    NEXT_BAND,
    CAPTURE_SOURCES,
    CAPTURE_DEPTHS,
    SORT_ROWS,
    BLEND_LAYER,
    COMPARE,
} Stage;

struct ExactJob {
    Drawing drawing, plain;
    bool is_plain;
    Stage stage;
    Survey survey;
    Image frame, counts, layer_pixels;
    uint8_t *causes; /* each pixel's Cause, should it turn out wrong, or TIED */
    int max_layers;

    Rect band, boxes[MAX_OVERDRAW];
    int band_layers, layer, row;
    uint32_t *starts; /* where each pixel's fragments are */
    Fragment *fragments;
    uint8_t *layer_styles;
};

/* Kept between jobs: making them costs more than a small frame. */
static Target frame_target, layer_target, exact_target;

ExactJob *exact_begin(const Drawing *drawing, const Drawing *plain)
{
    ExactJob *job = allocate(1, sizeof *job);
    job->drawing = *drawing;
    job->plain = plain ? *plain : *drawing;
    job->is_plain = !plain;
    return job;
}

static bool draw_frame(ExactJob *job, Message *error)
{
    int width = job->drawing.frame.width, height = job->drawing.frame.height;
    if (!target_resize(&frame_target, width, height, TARGET_DEPTH) ||
        !target_resize(&layer_target, width, height, TARGET_STENCIL) ||
        !target_resize(&exact_target, width, height, 0))
        return fail(error, "GL cannot make the stencil buffer that the exact picture needs");
    drawing_draw(&job->drawing, &frame_target);
    read_pixels((Rect){0, 0, width, height}, &job->frame);
    job->stage = COUNT_LAYERS;
    return true;
}

static bool count_layers(ExactJob *job, Message *error)
{
    if (!capture_counts(&job->plain, &layer_target, &job->counts, &job->survey, error))
        return false;
    if (job->survey.styles.overflowed)
        return fail(error,
                    "no exact picture: the frame has more than %d different blend and depth "
                    "states, the limit",
                    MAX_TAG);

    size_t pixels = (size_t)job->frame.width * (size_t)job->frame.height;
    job->causes = allocate(pixels, 1);
    job->starts = allocate(pixels, sizeof *job->starts);
    job->layer_styles = allocate(pixels, 1);
    job->band.width = job->frame.width;
    job->stage = NEXT_BAND;
    return true;
}

static bool next_band(ExactJob *job, Message *error)
{
    Rect *band = &job->band;
    band->y += band->height;
    if (band->y == job->frame.height) {
        job->stage = COMPARE;
        return true;
    }

    uint32_t total = 0;
    int y = band->y;
    for (; y < job->frame.height && total < FRAGMENTS_A_BAND; y++)
        for (int i = y * band->width; i < (y + 1) * band->width; i++) {
            job->starts[i] = total;
            job->causes[i] = CAUSE_OTHER;
            total += job->counts.pixels[i].r;
        }
    band->height = y - band->y;
    job->band_layers = overdraw_boxes(&job->counts, *band, job->boxes);
    job->max_layers = max_int(job->max_layers, job->band_layers);
    if (job->max_layers > MAX_LAYERS)
        return fail(error, "no exact picture: some pixels have more than %d layers, the limit",
                    MAX_LAYERS);

    job->fragments = reallocate(job->fragments, total, sizeof(Fragment));
    glBindFramebuffer(GL_FRAMEBUFFER, exact_target.framebuffer);
    clear_box(*band, job->survey.clear_color);
    job->layer = 0;
    job->row = band->y;
    job->stage = job->band_layers > 0 ? CAPTURE_SOURCES : NEXT_BAND;
    return true;
}

static void capture(ExactJob *job)
{
    Rect box = job->boxes[job->layer];
    bool sources = job->stage == CAPTURE_SOURCES;
    capture_layer(&job->plain, &layer_target, box, job->layer, sources ? TWIN_SOURCE : TWIN_DEPTH,
                  &job->survey.styles, &job->layer_pixels);

    const Pixel *read = job->layer_pixels.pixels;
    for (int y = box.y; y < box.y + box.height; y++)
        for (int i = y * job->frame.width + box.x, end = i + box.width; i < end; i++, read++) {
            if (job->counts.pixels[i].r <= job->layer)
                continue;
            Fragment *fragment = &job->fragments[job->starts[i] + job->layer];
            *fragment = sources ? (Fragment){.source = *read}
                                : (Fragment){fragment->source, packed_depth(*read),
                                             packed_tag(*read), packed_steepness(*read)};
        }

    job->layer += !sources;
    job->stage = sources                         ? CAPTURE_DEPTHS
                 : job->layer < job->band_layers ? CAPTURE_SOURCES
                                                 : SORT_ROWS;
}

static void sort_rows(ExactJob *job)
{
    const Survey *survey = &job->survey;
    int width = job->frame.width, end_row = job->band.y + job->band.height;
    for (int done = 0; job->row < end_row && done < FRAGMENTS_A_SORT; job->row++)
        for (int i = job->row * width; i < (job->row + 1) * width; i++) {
            int count = job->counts.pixels[i].r;
            if (count == 0)
                continue;
            done += count;
            Fragment *fragments = job->fragments + job->starts[i];
            if (survey->depth_clear_blocked)
                job->causes[i] = CAUSE_MASK_LEFT_OFF;
            else if (job->is_plain && count > 1)
                job->causes[i] =
                    fragments_diagnose(fragments, count, &survey->styles, survey->clear_depth);
            bool tied;
            job->counts.pixels[i].r = fragments_sort(fragments, count, &survey->styles, &tied);
            if (tied)
                job->causes[i] = TIED;
        }

    if (job->row == end_row) {
        job->band_layers = overdraw_boxes(&job->counts, job->band, job->boxes);
        job->layer = 0;
        job->stage = BLEND_LAYER;
    }
}

static void blend_layer(ExactJob *job)
{
    Rect box = job->boxes[job->layer];
    image_reshape(&job->layer_pixels, box.width, box.height);
    Pixel *source = job->layer_pixels.pixels;
    uint8_t *style = job->layer_styles;
    for (int y = box.y; y < box.y + box.height; y++)
        for (int i = y * job->frame.width + box.x, end = i + box.width; i < end; i++) {
            Fragment fragment = {0};
            if (job->counts.pixels[i].r > job->layer)
                fragment = job->fragments[job->starts[i] + job->layer];
            *source++ = fragment.source;
            *style++ = fragment.style;
        }
    fragments_blend(&exact_target, box, job->layer_pixels.pixels, job->layer_styles,
                    &job->survey.styles);
    if (++job->layer == job->band_layers)
        job->stage = NEXT_BAND;
}

int pixel_difference(Pixel a, Pixel b)
{
    return max_int(abs(a.r - b.r), max_int(abs(a.g - b.g), abs(a.b - b.b)));
}

static void compare(const ExactJob *job, Exact *result)
{
    int pixels = job->frame.width * job->frame.height;
    Exact exact = {
        .picture = result->picture,
        .errors = reallocate(result->errors, (size_t)pixels, sizeof *exact.errors),
        .pixels = pixels,
        .max_layers = job->max_layers,
        .mask_left_off = job->survey.mask_left_off || job->survey.depth_clear_blocked,
    };
    glBindFramebuffer(GL_FRAMEBUFFER, exact_target.framebuffer);
    read_pixels((Rect){0, 0, job->frame.width, job->frame.height}, &exact.picture);

    for (int i = 0; i < pixels; i++) {
        int error = pixel_difference(job->frame.pixels[i], exact.picture.pixels[i]);
        exact.cause_pixels[CAUSE_LEAKS_PAGE] += job->frame.pixels[i].a < UINT8_MAX - WRONG_BEYOND;
        if (job->causes[i] == TIED) {
            error = ERROR_TIED;
            exact.tied_pixels++;
        } else if (error > WRONG_BEYOND) {
            exact.wrong_pixels++;
            exact.mean_error += error;
            exact.cause_pixels[job->causes[i]]++;
        }
        exact.errors[i] = (int16_t)error;
        exact.max_error = max_int(exact.max_error, error);
    }
    exact.mean_error /= max_int(exact.wrong_pixels, 1);
    *result = exact;
}

ExactProgress exact_advance(ExactJob *job, Exact *result, Message *error)
{
    switch (job->stage) {
    case DRAW_FRAME:
        return draw_frame(job, error) ? EXACT_WORKING : EXACT_FAILED;
    case COUNT_LAYERS:
        return count_layers(job, error) ? EXACT_WORKING : EXACT_FAILED;
    case NEXT_BAND:
        return next_band(job, error) ? EXACT_WORKING : EXACT_FAILED;
    case CAPTURE_SOURCES:
    case CAPTURE_DEPTHS:
        capture(job);
        break;
    case SORT_ROWS:
        sort_rows(job);
        break;
    case BLEND_LAYER:
        blend_layer(job);
        break;
    case COMPARE:
        compare(job, result);
        return EXACT_DONE;
    }
    return EXACT_WORKING;
}

void exact_end(ExactJob *job)
{
    if (!job)
        return;
    image_free(&job->frame);
    image_free(&job->counts);
    image_free(&job->layer_pixels);
    free(job->causes);
    free(job->starts);
    free(job->fragments);
    free(job->layer_styles);
    free(job);
}

bool exact_compute(const Drawing *drawing, const Drawing *plain, Exact *result, Message *error)
{
    ExactJob *job = exact_begin(drawing, plain);
    ExactProgress progress = EXACT_WORKING;
    while (progress == EXACT_WORKING)
        progress = exact_advance(job, result, error);
    exact_end(job);
    return progress == EXACT_DONE;
}

void exact_free(Exact *exact)
{
    image_free(&exact->picture);
    free(exact->errors);
    *exact = (Exact){0};
}
