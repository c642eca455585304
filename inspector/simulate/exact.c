#include "inspector/simulate/exact.h"

#include "inspector/simulate/display.h"
#include "inspector/simulate/ties.h"
#include "load/allocate.h"

#include <string.h>

enum { ORDERS_TRIED = 5000, LARGEST_TIE_SEARCH = 64, SORTED_BY_INSERTION = 8, MOST_ROUNDING = 7 };

typedef struct Ranked {
    Layer *layer;
    int distance;
    int tolerance; /* 0 until it is needed */
} Ranked;

/* The fragments between two clears, and the colour under them. Nothing is sorted across a clear. */
typedef struct {
    Trace *trace;
    Ranked *list;
    int count;
    vec4s under;
    bool heeds_slopes; /* most pixels are right without a look at those */
} Stack;

static bool ranks_behind(const Stack *stack, Ranked *a, Ranked *b)
{
    int64_t gap = (int64_t)a->distance - b->distance;
    if (gap <= least_tie(trace_script(stack->trace)->pass))
        return false;
    if (gap > WIDEST_TIE || !stack->heeds_slopes)
        return true;
    a->tolerance = a->tolerance ? a->tolerance : depth_tolerance(stack->trace, a->layer);
    b->tolerance = b->tolerance ? b->tolerance : depth_tolerance(stack->trace, b->layer);
    return gap > max_int(a->tolerance, b->tolerance);
}

/* A merge sort, far to near. `spare` has room for half of the list. */
static void sort_by_distance(Ranked *list, int count, Ranked *spare)
{
    if (count <= SORTED_BY_INSERTION) {
        for (int i = 1; i < count; i++) {
            Ranked moving = list[i];
            int at = i;
            for (; at > 0 && moving.distance > list[at - 1].distance; at--)
                list[at] = list[at - 1];
            list[at] = moving;
        }
        return;
    }
    int half = count / 2;
    sort_by_distance(list, half, spare);
    sort_by_distance(list + half, count - half, spare);
    memcpy(spare, list, (size_t)half * sizeof *list);
    for (int left = 0, right = half, to = 0; left < half; to++)
        list[to] = right < count && list[right].distance > spare[left].distance ? list[right++]
                                                                                : spare[left++];
}

/* Far to near, with ties in draw order. */
static void sort(Stack *stack)
{
    Ranked *list = stack->list;
    sort_by_distance(list, stack->count, list + stack->count);
    for (int i = 1; i < stack->count; i++) {
        Ranked moving = list[i];
        int at = i;
        for (; at > 0 && moving.layer < list[at - 1].layer &&
               !ranks_behind(stack, &list[at - 1], &moving);
             at--)
            list[at] = list[at - 1];
        list[at] = moving;
    }
}

static vec4s blend_all(const Trace *trace, const Ranked *list, int count, vec4s color)
{
    int first = max_int(count - 1, 0); /* what an unblended layer covers need not be blended */
    while (first > 0 &&
           !(list[first].layer->covers && !action_of_layer(list[first].layer)->blend.enabled &&
             action_of_layer(list[first].layer)->blend.writes[3]))
        first--;
    for (int i = first; i < count; i++)
        color = layer_apply(trace_script(trace), list[i].layer, color).color;
    return color;
}

/* Another order of the same layers rounds in another way, and so does another GPU. */
static bool looks_same(const Trace *trace, vec4s a, vec4s b)
{
    int allowed = max_int(WRONG_BEYOND, (int)glm_min(trace->rounding, MOST_ROUNDING));
    return shown_difference(trace_script(trace), a, b) <= allowed;
}

/* Whether the fragments give this colour in some order that only swaps tied ones. */
static bool some_order_gives(Stack stack, vec4s wanted, int *tries)
{
    if (stack.count == 0)
        return looks_same(stack.trace, stack.under, wanted);
    for (int next = 0; next<stack.count && * tries> 0; next++) {
        (*tries)--;
        for (int i = 0; i < next; i++)
            if (ranks_behind(&stack, &stack.list[i], &stack.list[next]))
                return false;
        Ranked others[LARGEST_TIE_SEARCH];
        for (int i = 0; i < stack.count - 1; i++)
            others[i] = stack.list[i + (i >= next)];
        Stack rest = stack;
        rest.list = others;
        rest.count--;
        rest.under = blend_all(stack.trace, stack.list + next, 1, stack.under);
        if (some_order_gives(rest, wanted, tries))
            return true;
    }
    return false;
}

static bool tie_excuses(Stack stack, vec4s shown)
{
    /* What lies deep under many layers cannot matter, and nor can what comes before the first tie.
     */
    int first = max_int(0, stack.count - LARGEST_TIE_SEARCH), tries = ORDERS_TRIED, ties = 0;
    for (int i = first + 1; i < stack.count; i++)
        if (!ranks_behind(&stack, &stack.list[i - 1], &stack.list[i]))
            ties++;
        else if (ties == 0)
            first = i;
    if (ties == 0)
        return false;
    stack.under = blend_all(stack.trace, stack.list, first, stack.under);
    stack.list += first;
    stack.count -= first;
    return some_order_gives(stack, shown, &tries);
}

static bool belongs(const Layer *layer)
{
    if (!blend_writes_color(&action_of_layer(layer)->blend))
        return false;
    if (layer->fate != FATE_DEPTH_FAILED)
        return layer->fate == FATE_DRAWN;

    /* An earlier pass, or a draw that writes only depth, is there to hide things. */
    const Layer *writer = layer->depth_writer;
    bool hidden_on_purpose =
        writer ? !blend_writes_color(&action_of_layer(writer)->blend) : layer->depth_is_inherited;
    return !hidden_on_purpose && action_of_layer(layer)->placement == PLACED_BY_DEPTH;
}

/* Places the layers from `first` up to the next clear, and returns where it stopped. Says whether
 * GL drew them just as the exact picture does. */
static int place_layers(Stack *stack, int first, bool *drawn_exactly)
{
    Trace *trace = stack->trace;
    int nearest = INT32_MAX, nearest_cover = INT32_MAX, end = first;
    *drawn_exactly = true;
    for (; end < trace->count && trace->layers[end].fate != FATE_CLEARED; end++) {
        Layer *layer = &trace->layers[end];
        bool by_depth = action_of_layer(layer)->placement == PLACED_BY_DEPTH;
        layer->distance =
            by_depth ? script_distance(trace_script(trace), layer->hit->depth) : nearest;
        layer->belongs = belongs(layer);
        if (!layer->belongs)
            continue;
        bool is_hidden = (int64_t)layer->distance - nearest_cover > WIDEST_TIE;
        *drawn_exactly &= layer->fate == FATE_DRAWN ? layer->distance <= nearest : is_hidden;
        nearest = min_int(nearest, layer->distance);
        nearest_cover = layer->covers ? min_int(nearest_cover, layer->distance) : nearest_cover;
        stack->list[stack->count++] = (Ranked){.layer = layer, .distance = layer->distance};
    }
    for (int i = 0; i < stack->count; i++)
        stack->list[i].layer->shows = stack->list[i].distance <= nearest_cover;
    for (int i = 0; i < first && nearest_cover < INT32_MAX; i++)
        trace->layers[i].shows = false;
    return end;
}

static PixelStatus compare_stack(Stack *stack, vec4s shown, vec4s *exact)
{
    for (int closely = 0; closely <= 1; closely++) {
        stack->heeds_slopes = closely;
        sort(stack);
        *exact = blend_all(stack->trace, stack->list, stack->count, stack->under);
        if (looks_same(stack->trace, shown, *exact))
            return PIXEL_RIGHT;
    }
    return tie_excuses(*stack, shown) ? PIXEL_TIED : PIXEL_WRONG;
}

static bool same_color(vec4s a, vec4s b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z && a.w == b.w;
}

PixelStatus compare_with_exact(Trace *trace, vec4s shown)
{
    if (!trace->ranked)
        trace->ranked = reallocate(NULL, 2 * (size_t)trace->room, sizeof(Ranked));
    vec4s under = trace->first_color;
    for (int first = 0;;) {
        Stack stack = {.trace = trace, .list = trace->ranked, .under = under};
        bool drawn_exactly;
        int end = place_layers(&stack, first, &drawn_exactly);
        bool is_last = end == trace->count;
        vec4s drawn = is_last ? trace->color : trace->layers[end].before;

        PixelStatus status = PIXEL_RIGHT;
        vec4s drawn_under = first > 0 ? trace->layers[first - 1].after : trace->first_color;
        trace->exact = drawn;
        if (!drawn_exactly || !same_color(under, drawn_under) ||
            (is_last && !same_color(shown, drawn)))
            status = compare_stack(&stack, is_last ? shown : drawn, &trace->exact);
        if (is_last)
            return status;

        const Layer *clear = &trace->layers[end];
        under = status == PIXEL_TIED ? drawn : trace->exact;
        under = same_color(under, drawn) ? clear->after
                                         : layer_apply(trace_script(trace), clear, under).color;
        for (int i = 0; i < end && clear->covers; i++)
            trace->layers[i].shows = false;
        first = end + 1;
    }
}
