/* Two triangles in one plane, or two that meet at an outline, get depths a little apart, as the
 * rasteriser moves their corners to its grid: the more so the steeper they are. The slope comes
 * from the same draw's nearest depths on the neighbouring pixels. */
#include "inspector/simulate/ties.h"

/* Hits are in the order of their actions, so a pixel with many layers need not be read through. */
static int first_hit_of_draw(const Hit *hits, int count, const Action *action)
{
    int first = 0, end = count;
    while (first < end) {
        int middle = (first + end) / 2;
        if (hits[middle].action < action)
            first = middle + 1;
        else
            end = middle;
    }
    while (first > 0 && hits[first - 1].action->event->draw == action->event->draw)
        first--; /* a draw may have several parts */
    return first;
}

/* 0 if the draw has no fragment there. */
static int step_to(Trace *trace, const Hit *hit, int right, int up)
{
    int count, nearest = INT32_MAX;
    const Hit *beside = hits_at(&trace->rows, trace->x + right, trace->y + up, &count);
    for (int i = first_hit_of_draw(beside, count, hit->action);
         i < count && beside[i].action->event->draw == hit->action->event->draw; i++)
        nearest = min_int(nearest, abs((int)beside[i].depth - (int)hit->depth));
    return nearest < INT32_MAX ? nearest : 0;
}

int depth_tolerance(Trace *trace, const Layer *layer)
{
    const Pass *pass = trace_script(trace)->pass;
    const Hit *hit = layer->hit;
    int64_t slope = (int64_t)max_int(step_to(trace, hit, -1, 0), step_to(trace, hit, 1, 0)) +
                    max_int(step_to(trace, hit, 0, -1), step_to(trace, hit, 0, 1));
    int64_t unsure = slope >> (max_int(4, min_int(pass->subpixel_bits, 8)) - 2);
    return max_int(least_tie(pass), unsure < WIDEST_TIE ? (int)unsure : WIDEST_TIE);
}

bool is_behind(Trace *trace, const Layer *layer, const Layer *other)
{
    int64_t gap = (int64_t)layer->distance - other->distance;
    if (gap <= least_tie(trace_script(trace)->pass) || gap > WIDEST_TIE)
        return gap > WIDEST_TIE;
    return gap > depth_tolerance(trace, layer) && gap > depth_tolerance(trace, other);
}
