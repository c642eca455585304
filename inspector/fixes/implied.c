#include "inspector/fixes/implied.h"

#include "inspector/fixes/library.h"

#include <stb_ds.h>
#include <stdlib.h>

enum { KEY_COUNT = 5 };

/* A transparent draw, with what its library sorts it by. The first key that differs decides. */
typedef struct {
    int index;
    double keys[KEY_COUNT];
} Queued;

static int by_keys(const void *first, const void *second)
{
    const Queued *a = first, *b = second;
    for (int i = 0; i < KEY_COUNT; i++)
        if (a->keys[i] != b->keys[i])
            return a->keys[i] < b->keys[i] ? -1 : 1;
    return 0;
}

static Queued queued(const Script *script, const Action *action)
{
    double id = action_number(script, action, "id");
    if (action_has(script, action, "unsorted"))
        return (Queued){action->index, {id, action->index}};
    return (Queued){action->index,
                    {action_number(script, action, "group_order"),
                     action_number(script, action, "order"),
                     -action_number(script, action, "distance"), id, action->index}};
}

static int *library_order(const Script *script, const Change *remedy)
{
    Queued *queue = NULL;
    FOR_EACH_ACTION (action, script)
        if (action->summary.pixels > 0 && action->placement == PLACED_BY_DEPTH &&
            (action_has(script, action, "transparent") || change_includes(remedy, action)))
            arrput(queue, queued(script, action));
    if (queue)
        qsort(queue, arrlenu(queue), sizeof *queue, by_keys);
    int *events = NULL;
    for (int i = 0; i < arrlen(queue); i++)
        arrput(events, queue[i].index);
    arrfree(queue);
    return events;
}

static void stop_writing_depth(Script *script, Action *action, int amount)
{
    (void)amount;
    action->depth.write &= action_has(script, action, "forces_depth");
}

void add_implied_changes(const Script *script, Change **changes)
{
    Library library = library_of(script);
    const Change *remedy = change_named(*changes, "blend");
    if (!remedy || !sorts_by_itself(library))
        return;

    Change order = {.step = "reorder", .apply = change_order, .is_implied = true};
    Change passes = {.step = "two-pass", .apply = change_to_two_passes, .is_implied = true};
    Change depth = {.step = "depth-write-off",
                    .apply = change_each,
                    .mend = stop_writing_depth,
                    .is_implied = true};
    bool any_new = false;
    FOR_EACH_ACTION (action, script) {
        if (action->blend.enabled || !action->event->object || !change_includes(remedy, action))
            continue;
        any_new = true;
        if (library == LIBRARY_BABYLON)
            arrput(depth.events, action->index);
        if (action_has(script, action, "two_passes"))
            arrput(passes.events, action->index);
    }
    if (!any_new)
        return;
    order.events = library_order(script, remedy);
    arrput(*changes, order);
    arrput(*changes, passes);
    arrput(*changes, depth);
}
