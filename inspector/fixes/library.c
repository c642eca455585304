#include "inspector/fixes/library.h"

#include <stdlib.h>
#include <string.h>

Message action_fact(const Script *script, const Action *action, const char *key)
{
    return object_fact(script->capture, action->event->object, key);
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

long material_of(const Script *script, const Action *action)
{
    return action->event->object ? strtol(action_fact(script, action, "material").text, NULL, 10)
                                 : 0;
}
