/* What a draw is called, and where its author made it. */
#pragma once

#include "inspector/simulate/script.h"

/* Sets each action's name and origin. The texts that this makes are added to the stb_ds array, for
 * the caller to free. */
void name_actions(Script *script, char ***texts);

/* "draw 3 (blue pane, main.js:12)" */
Message draw_words(int number, const char *name, const char *origin);
Message action_words(const Action *action);

/* The first of a list of callers. */
Message innermost_caller(const char *stack);
