#include "inspector/fixes/library.h"

#include <stdlib.h>
#include <string.h>

Message action_fact(const Script *script, const Action *action, const char *key)
{
    return object_fact(script->capture, action->event->object, key);
}

double action_number(const Script *script, const Action *action, const char *key)
{
    return strtod(action_fact(script, action, key).text, NULL);
}

bool action_has(const Script *script, const Action *action, const char *key)
{
    return action_number(script, action, key) != 0;
}

Library library_of(const Script *script)
{
    static const char *const names[] = {
        [LIBRARY_THREE] = "three", [LIBRARY_BABYLON] = "babylon", [LIBRARY_P5] = "p5"};
    FOR_EACH_ACTION (action, script)
        for (int i = LIBRARY_THREE; i < COUNT(names) && action->event->object; i++)
            if (strcmp(action_fact(script, action, "library").text, names[i]) == 0)
                return (Library)i;
    return NO_LIBRARY;
}

const Action *shape_of(const Script *script, const Action *action)
{
    const Action *fill =
        action_has(script, action, "stroke") ? script_action(script, action->index - 1) : NULL;
    bool is_same_call = fill && is_draw(fill) && fill->origin == action->origin &&
                        !action_has(script, fill, "stroke");
    return is_same_call ? fill : action;
}

long material_of(const Script *script, const Action *action)
{
    if (!action->event->object)
        return 0;
    if (strcmp(action_fact(script, action, "library").text, "p5") == 0)
        return shape_of(script, action)->event->draw;
    return strtol(action_fact(script, action, "material").text, NULL, 10);
}
