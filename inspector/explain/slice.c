#include "inspector/explain/slice.h"

#include "inspector/simulate/display.h"
#include "inspector/simulate/tests.h"

#include <stdio.h>

enum { TOP = 10, BOTTOM = SLICE_HEIGHT - 26, EYE = SLICE_HEIGHT - 9 };

static const Pixel ground = {14, 15, 19, 255}, ray = {125, 190, 255, 255},
                   white = {255, 255, 255, 255};

typedef struct {
    const Script *script;
    const mat4s *projection;
    double nearest, farthest;
} Scale;

static double distance_at(const Scale *scale, uint32_t depth)
{
    double z = (2 * depth_as_float(scale->script->pass, depth) - 1) *
               (scale->script->depth_is_reversed ? -1 : 1);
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

static bool was_tested(const Layer *layer)
{
    return layer->fate <= FATE_STENCIL_FAILED;
}

static Scale measure(Trace *trace, const mat4s *projection, int row)
{
    Scale scale = {.script = trace_script(trace),
                   .projection = projection,
                   .nearest = INFINITY,
                   .farthest = -INFINITY};
    for (int x = 0; x < scale.script->pass->width; x++) {
        trace_pixel(trace, x, row);
        for (int i = trace->since_clear; i < trace->count; i++)
            if (was_tested(&trace->layers[i])) {
                scale.nearest =
                    fmin(scale.nearest, distance_at(&scale, trace->layers[i].hit->depth));
                scale.farthest =
                    fmax(scale.farthest, distance_at(&scale, trace->layers[i].hit->depth));
            }
    }
    return scale;
}

/* A rejected fragment is dashed. The depth buffer is a white line on the eye's side of its value.
 */
static void draw_column(Slice *slice, const Trace *trace, const Scale *scale, int column)
{
    for (int i = trace->since_clear; i < trace->count; i++) {
        const Layer *layer = &trace->layers[i];
        if (!was_tested(layer))
            continue;
        bool passed = layer->fate == FATE_DRAWN;
        int y = height_of(scale, layer->hit->depth);
        Pixel color = shown_pixel(scale->script, layer->hit->source);
        if (max_int(color.r, max_int(color.g, color.b)) < 50)
            color = (Pixel){70, 72, 80, 255}; /* black must show too */
        if (passed || column % 8 < 3)
            fill(slice, (Rect){column, y - 1, 1, 3}, color);
        if (column == slice->ray_x && slice->mark_count < MAX_SLICE_MARKS)
            slice->marks[slice->mark_count++] =
                (SliceMark){.y = y,
                            .draw = action_of_layer(layer)->event->draw,
                            .depth = depth_as_float(scale->script->pass, layer->hit->depth),
                            .rejected = !passed};
    }
    if (trace->depth_writer)
        fill(slice, (Rect){column, height_of(scale, trace->depth) + 4, 1, 1}, white);
}

void slice_make(Slice *slice, const Script *script, const mat4s *projection, int x, int y)
{
    const Pass *pass = script->pass;
    int row = pass->height - 1 - y;
    Trace trace = {.rows.script = script};
    Scale scale = measure(&trace, projection, row);
    slice->ray_x = (2 * x + 1) * SLICE_WIDTH / (2 * pass->width);
    slice->mark_count = 0;
    fill(slice, (Rect){0, 0, SLICE_WIDTH, SLICE_HEIGHT}, ground);
    fill(slice, (Rect){slice->ray_x, 2, 1, EYE}, ray);
    for (int i = 0; i < 7; i++)
        fill(slice, (Rect){slice->ray_x - i, EYE + 4 - 2 * i, 2 * i + 1, 2}, ray);
    for (int column = 0; column < SLICE_WIDTH; column++) {
        trace_pixel(&trace,
                    column == slice->ray_x ? x : (2 * column + 1) * pass->width / (2 * SLICE_WIDTH),
                    row);
        draw_column(slice, &trace, &scale, column);
    }
    trace_free(&trace);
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
