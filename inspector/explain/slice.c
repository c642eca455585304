#include "inspector/explain/slice.h"

#include <stdio.h>

enum { TOP = 10, BOTTOM = SLICE_HEIGHT - 26, EYE = SLICE_HEIGHT - 9 };

static const Pixel ground = {14, 15, 19, 255}, ray = {125, 190, 255, 255},
                   white = {255, 255, 255, 255};

typedef struct {
    const Pass *pass;
    const mat4s *projection;
    double nearest, farthest;
} Scale;

static double distance_at(const Scale *scale, uint32_t depth)
{
    double z = 2.0 * distance_of(scale->pass, (Fragment){.depth = depth}) / DEPTH_FAR - 1;
    const mat4s *p = scale->projection;
    return p && p->m23 != 0 ? p->m32 / (z + p->m22) : z;
}

static int height_of(const Scale *scale, uint32_t depth)
{
    double span = scale->farthest - scale->nearest;
    double share = span > 0 ? (distance_at(scale, depth) - scale->nearest) / span : 0.5;
    return (int)lround(BOTTOM - fmin(fmax(share, 0), 1) * (BOTTOM - TOP));
}

static void fill(Slice *slice, Rect rect, Pixel color)
{
    rect = rect_intersection(rect, (Rect){0, 0, SLICE_WIDTH, SLICE_HEIGHT});
    color.a = UINT8_MAX;
    for (int i = 0; i < rect.width * rect.height; i++)
        slice->pixels[(rect.y + i / rect.width) * SLICE_WIDTH + rect.x + i % rect.width] = color;
}

/* Those since the colour was last cleared. */
static int first_shown(const Hit *hits, int count)
{
    while (count > 0 && !(hits[count - 1].event->clears & GL_COLOR_BUFFER_BIT))
        count--;
    return count;
}

static Scale measure(const Rows *rows, const mat4s *projection)
{
    Scale scale = {rows->pass, projection, INFINITY, -INFINITY};
    for (int x = 0, count; x < rows->pass->width; x++) {
        const Hit *hits = hits_at(rows, x, 0, &count);
        for (int i = first_shown(hits, count); i < count; i++)
            if (!hits[i].event->clears) {
                scale.nearest = fmin(scale.nearest, distance_at(&scale, hits[i].fragment.depth));
                scale.farthest = fmax(scale.farthest, distance_at(&scale, hits[i].fragment.depth));
            }
    }
    return scale;
}

/* A rejected fragment is dashed. The depth buffer is a white line on the eye's side of its value.
 */
static void draw_column(Slice *slice, const Rows *rows, const Scale *scale, int x, int column)
{
    int count;
    const Hit *hits = hits_at(rows, x, 0, &count);
    Playback playback = playback_start(rows->pass, x, rows->rows[1].y);
    for (int i = 0, first = first_shown(hits, count); i < count; i++) {
        bool passed = playback_apply(&playback, rows->pass, &hits[i]);
        if (i < first || hits[i].event->clears)
            continue;
        int y = height_of(scale, hits[i].fragment.depth);
        Pixel color = hits[i].fragment.source;
        if (max_int(color.r, max_int(color.g, color.b)) < 50)
            color = (Pixel){70, 72, 80, 255}; /* black must show too */
        if (passed || column % 8 < 3)
            fill(slice, (Rect){column, y - 1, 1, 3}, color);
        if (column == slice->ray_x && slice->mark_count < MAX_SLICE_MARKS)
            slice->marks[slice->mark_count++] =
                (SliceMark){y, hits[i].event->draw, hits[i].fragment.depth, !passed};
    }
    if (playback.depth_writer)
        fill(slice, (Rect){column, height_of(scale, playback.depth) + 4, 1, 1}, white);
}

void slice_make(Slice *slice, const Pass *pass, const mat4s *projection, int x, int y)
{
    Rows rows = {.pass = pass};
    rows_go_to(&rows, pass->height - 1 - y);
    Scale scale = measure(&rows, projection);
    slice->ray_x = (2 * x + 1) * SLICE_WIDTH / (2 * pass->width);
    slice->mark_count = 0;
    fill(slice, (Rect){0, 0, SLICE_WIDTH, SLICE_HEIGHT}, ground);
    fill(slice, (Rect){slice->ray_x, 2, 1, EYE}, ray);
    for (int i = 0; i < 7; i++)
        fill(slice, (Rect){slice->ray_x - i, EYE + 4 - 2 * i, 2 * i + 1, 2}, ray);
    for (int column = 0; column < SLICE_WIDTH; column++)
        draw_column(slice, &rows, &scale,
                    column == slice->ray_x ? x : (2 * column + 1) * pass->width / (2 * SLICE_WIDTH),
                    column);
    rows_free(&rows);
}

int slice_labels(const Slice *slice, SliceLabel labels[MAX_SLICE_MARKS])
{
    int count = 0, side = slice->ray_x < SLICE_WIDTH * 2 / 3 ? 1 : -1;
    for (const SliceMark *mark = slice->marks; mark < slice->marks + slice->mark_count; mark++) {
        SliceLabel label = {.rejected = mark->rejected};
        int width = 4 + 6 * snprintf(label.text, sizeof label.text, "%d%s",
                                     (int)(mark - slice->marks) + 1, mark->rejected ? " ✗" : "");
        label.box = (Rect){slice->ray_x + (side > 0 ? 4 : -3 - width), mark->y - 7, width, 14};
        for (int i = 0; i < count; i++) {
            Rect overlap = rect_intersection(label.box, labels[i].box);
            if (overlap.width > 0 && overlap.height > 0) {
                label.box.x = labels[i].box.x + (side > 0 ? labels[i].box.width + 1 : -1 - width);
                i = -1;
            }
        }
        if (label.box.x >= 0 && label.box.x + width <= SLICE_WIDTH)
            labels[count++] = label;
    }
    if (count < MAX_SLICE_MARKS)
        labels[count++] =
            (SliceLabel){{slice->ray_x + (side > 0 ? 10 : -36), EYE - 7, 26, 14}, "eye", false};
    return count;
}
