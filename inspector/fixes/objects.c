#include "inspector/fixes/objects.h"

#include "inspector/fixes/library.h"
#include "load/allocate.h"

#include <stb_ds.h>
#include <stdlib.h>

/* With more objects than this, their mean depths alone decide. */
enum { MOST_COMPARED = 64, ROUNDS = 4 };

int object_of(const Script *script, const Action *action)
{
    long mesh = strtol(object_fact(script->capture, action->event->object, "mesh").text, NULL, 10);
    return mesh > 0 ? -(int)(mesh % INT32_MAX) : shape_of(script, action)->event->draw;
}

typedef struct {
    int number, first_index;
    int *events; /* an stb_ds array */
    double distance_sum, weight;
} Object;

static int by_number(const void *first, const void *second)
{
    const Object *a = first, *b = second;
    return a->number != b->number ? (a->number < b->number ? -1 : 1)
                                  : a->first_index - b->first_index;
}

static int farther_first(const void *first, const void *second)
{
    const Object *a = first, *b = second;
    double gap = b->distance_sum / b->weight - a->distance_sum / a->weight;
    return fabs(gap) >= 1 ? (gap < 0 ? -1 : 1) : a->first_index - b->first_index;
}

/* Far to near, by their mean depth. An object is taken whole if any part of it is chosen. */
static Object *gather_objects(const Script *script, const bool *chosen)
{
    Object *parts = NULL, *objects = NULL;
    FOR_EACH_ACTION (action, script) {
        double weight = action->summary.pixels;
        Object part = {.number = weight > 0 ? object_of(script, action) : 0,
                       .first_index = action->index,
                       .distance_sum =
                           weight * script_distance(script, (uint32_t)action->summary.mean_depth),
                       .weight = weight};
        if (weight > 0 && action->faces != ONLY_FRONT_FACES)
            arrput(parts, part);
    }
    if (parts)
        qsort(parts, arrlenu(parts), sizeof *parts, by_number);
    for (int first = 0, end = 0; first < arrlen(parts); first = end) {
        Object object = {.number = parts[first].number, .first_index = parts[first].first_index};
        bool is_chosen = false;
        for (; end < arrlen(parts) && parts[end].number == object.number; end++) {
            arrput(object.events, parts[end].first_index);
            object.distance_sum += parts[end].distance_sum;
            object.weight += parts[end].weight;
            is_chosen |= chosen[parts[end].first_index];
        }
        if (is_chosen)
            arrput(objects, object);
        else
            arrfree(object.events);
    }
    arrfree(parts);
    if (objects)
        qsort(objects, arrlenu(objects), sizeof *objects, farther_first);
    return objects;
}

typedef int Overlaps[MOST_COMPARED][MOST_COMPARED];

/* behind[a][b] counts the sampled pixels on which object a lies behind object b. */
static void count_overlaps(const Script *script, const Sample *sample, const Object *objects,
                           Overlaps behind)
{
    int *object_at = allocate(arrlenu(script->pass->events), sizeof *object_at); /* from 1 */
    for (int i = 0; i < arrlen(objects); i++)
        for (int k = 0; k < arrlen(objects[i].events); k++)
            object_at[objects[i].events[k]] = i + 1;
    Rows rows = {.script = script};
    for (int i = 0; i < sample->count * script->pass->width; i++) {
        int count, present[MOST_COMPARED], distances[MOST_COMPARED], found = 0;
        const Hit *hits =
            hits_at(&rows, i % script->pass->width, sample->rows[i / script->pass->width], &count);
        for (int k = 0; k < count && found < MOST_COMPARED; k++)
            if (object_at[hits[k].action->index]) {
                present[found] = object_at[hits[k].action->index] - 1;
                distances[found++] = script_distance(script, hits[k].depth);
            }
        for (int a = 0; a < found; a++)
            for (int b = 0; b < found; b++)
                behind[present[a]][present[b]] += distances[a] > distances[b];
    }
    rows_free(&rows);
    free(object_at);
}

/* Moves one object to the place where most of its overlaps come out right. */
static void settle(int *order, int count, int from, Overlaps behind)
{
    int moving = order[from], best = from, best_gain = 0;
    for (int direction = -1; direction <= 1; direction += 2)
        for (int to = from + direction, gain = 0; to >= 0 && to < count; to += direction) {
            gain += direction * (behind[order[to]][moving] - behind[moving][order[to]]);
            if (gain > best_gain) {
                best = to;
                best_gain = gain;
            }
        }
    for (int direction = best > from ? 1 : -1; from != best; from += direction)
        order[from] = order[from + direction];
    order[best] = moving;
}

/* Mean depth misplaces a large floor, or one object inside another. So where there are few objects,
 * their real overlaps have the last word. */
int *best_order(const Script *script, const Sample *sample, const bool *chosen)
{
    Object *objects = gather_objects(script, chosen);
    int count = (int)arrlen(objects), *order = allocate((size_t)count, sizeof *order),
        *events = NULL;
    for (int i = 0; i < count; i++)
        order[i] = i;
    if (count > 1 && count <= MOST_COMPARED) {
        Overlaps behind = {0};
        count_overlaps(script, sample, objects, behind);
        for (int i = 0; i < ROUNDS * count; i++)
            settle(order, count, i % count, behind);
    }
    for (int i = 0; i < count; i++) {
        Object *object = &objects[order[i]];
        for (int k = 0; k < arrlen(object->events); k++)
            arrput(events, object->events[k]);
        arrfree(object->events);
    }
    arrfree(objects);
    free(order);
    return events;
}

int count_objects(const Script *script, const int *events)
{
    int count = 0;
    for (int i = 0, last = 0; i < arrlen(events); i++) {
        int object = object_of(script, script_action(script, events[i]));
        count += object != last;
        last = object;
    }
    return count;
}
