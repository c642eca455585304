/* A fix as the lines that its author would type. They come from comparing each draw before and
 * after the fix, so they never ask for what is there already. */
#pragma once

#include "inspector/fixes/writer.h"

/* In the terms of the pass's library, or else as raw GL in this syntax. */
Code fix_code(const Script *script, const Fix *fix, Syntax syntax);
