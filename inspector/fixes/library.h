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

/* A number that the actions of one material share, or 0. */
long material_of(const Script *script, const Action *action);

Message action_fact(const Script *script, const Action *action, const char *key);
