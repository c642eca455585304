/* What several rules of order look for. */
#pragma once

#include "inspector/simulate/trace.h"

/* A fragment that was drawn over a nearer one, and still has a part in the pixel. */
typedef struct {
    const Layer *late, *nearer; /* both NULL if there is none */
} LateLayer;

/* With `over_solid` the nearer one is solid there; without, it is see-through and no cut-out's rim.
 */
LateLayer find_late_layer(Trace *trace, bool over_solid);
