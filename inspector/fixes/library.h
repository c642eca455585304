/* Which library made a pass's draws. */
#pragma once

#include "inspector/simulate/script.h"

typedef enum { NO_LIBRARY, LIBRARY_THREE, LIBRARY_BABYLON, LIBRARY_P5 } Library;

/* That of the first draw which names one. */
Library library_of(const Script *script);

/* Whether it has meshes and materials, and chooses their order. */
static inline bool sorts_by_itself(Library library)
{
    return library == LIBRARY_THREE || library == LIBRARY_BABYLON;
}

/* One call of a p5.js sketch draws a shape's fill and then its stroke. For that stroke, this is the
 * fill; for anything else, the action itself. */
const Action *shape_of(const Script *script, const Action *action);

/* A number that the actions of one material, or of one p5.js shape, share; or 0. */
long material_of(const Script *script, const Action *action);

/* What the library says of the action's object; docs/capture-file.md lists the keys. */
Message action_fact(const Script *script, const Action *action, const char *key);
double action_number(const Script *script, const Action *action, const char *key); /* or 0 */
bool action_has(const Script *script, const Action *action, const char *key);
