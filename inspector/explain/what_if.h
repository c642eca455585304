/* A captured frame, played again with other settings for its transparent draws. */
#pragma once

#include "inspector/explain/calls.h"
#include "inspector/simulate/script.h"

typedef enum { AS_DRAWN, FORCED_ON, FORCED_OFF } Forced;

typedef struct {
    unsigned blend, depth_test, depth_write, sort; /* each a Forced */
    bool fix;                                      /* the report's fixes come first */
    int draw_limit;
} WhatIf;

bool what_if_equal(WhatIf a, WhatIf b);

/* Changes the script's state and order, and stops it at the limit. The fixes are the caller's. */
void what_if_apply(WhatIf what_if, Script *script);

/* Adds the calls that would make the change, marked: those before the glass, or those after it. */
void what_if_calls(WhatIf what_if, const Script *script, bool after, CallList *list);

/* Both of those, as a few lines of text. */
Message what_if_advice(WhatIf what_if, const Script *script, Syntax syntax);
