#include "inspector/fixes/change.h"

#include "load/allocate.h"

#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

/* For each of the pass's events, its place in the change's list from 1, or 0. To be freed. */
static int *places_in(const Change *change, const Script *script)
{
    int *places = allocate(arrlenu(script->pass->events), sizeof *places);
    for (int i = 0; i < arrlen(change->events); i++)
        places[change->events[i]] = i + 1;
    return places;
}

void change_each(const Change *change, Script *script)
{
    int *places = places_in(change, script);
    FOR_EACH_ACTION (action, script)
        if (places[action->index])
            change->mend(script, action, change->amount);
    free(places);
}

void change_to_two_passes(const Change *change, Script *script)
{
    int *places = places_in(change, script);
    Action *changed = NULL;
    FOR_EACH_ACTION (action, script) {
        arrput(changed, *action);
        if (places[action->index] && action->faces == BOTH_FACES) {
            arrlast(changed).faces = ONLY_BACK_FACES;
            arrput(changed, *action);
            arrlast(changed).faces = ONLY_FRONT_FACES;
        }
    }
    script_free(script);
    script->actions = changed;
    free(places);
}

typedef struct {
    int after;    /* the position of the action that it follows, or its own */
    int place;    /* among those that move there, from 1; 0 if it stays */
    int position; /* where it is now */
} Move;

static int by_new_position(const void *first, const void *second)
{
    const Move *a = first, *b = second;
    if (a->after != b->after)
        return a->after - b->after;
    return a->place != b->place ? a->place - b->place : a->position - b->position;
}

void change_order(const Change *change, Script *script)
{
    int count = (int)arrlen(script->actions), *places = places_in(change, script);
    Move *moves = allocate((size_t)count, sizeof *moves);
    int scene_end = -1; /* the scene's last draw before the next clear */
    for (int i = count - 1; i >= 0; i--) {
        const Action *action = &script->actions[i];
        if (!is_draw(action))
            scene_end = -1;
        else if (scene_end < 0 && action->summary.pixels > 0 &&
                 action->placement == PLACED_BY_DEPTH)
            scene_end = i;
        int place = places[action->index];
        moves[i] =
            (Move){.after = place ? max_int(scene_end, i) : i, .place = place, .position = i};
    }
    qsort(moves, (size_t)count, sizeof *moves, by_new_position);

    Action *changed = NULL;
    for (int i = 0; i < count; i++)
        arrput(changed, script->actions[moves[i].position]);
    script_free(script);
    script->actions = changed;
    free(moves);
    free(places);
}

bool change_includes(const Change *change, const Action *action)
{
    for (int i = 0; i < arrlen(change->events); i++)
        if (change->events[i] == action->index)
            return true;
    return false;
}

void changes_apply(const Change *changes, Script *script)
{
    for (int i = 0; i < arrlen(changes); i++)
        changes[i].apply(&changes[i], script);
}

void changes_free(Change **changes)
{
    for (int i = 0; i < arrlen(*changes); i++)
        arrfree((*changes)[i].events);
    arrfree(*changes);
}

const Change *change_named(const Change *changes, const char *step)
{
    for (int i = 0; i < arrlen(changes); i++)
        if (!changes[i].is_implied && strcmp(changes[i].step, step) == 0)
            return &changes[i];
    return NULL;
}
