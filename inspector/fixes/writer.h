/* What the spellings for raw GL and for each library share. */
#pragma once

#include "inspector/capture/spelling.h"
#include "inspector/fixes/fix.h"
#include "inspector/fixes/library.h"

/* What does not fit is left out, a whole line at a time. */
typedef struct {
    char text[8192];
} Code;

typedef struct {
    Code code;
    const Script *before, *after;
    const Fix *fix;
    Library library;
    Syntax syntax;
    int last_mesh; /* the one that the last comment named */
} Writer;

/* Adds a line. */
LIKE_PRINTF(2) void write_line(Writer *writer, const char *format, ...);

/* A draw as it was, and as the fix leaves it. */
typedef struct {
    const Action *old, *new;
} Changed;

/* Those whose state differs, in the order in which they were drawn: an stb_ds array. */
Changed *changed_draws(const Writer *writer);

bool blend_function_differs(const Blend *a, const Blend *b);

/* How many units of glPolygonOffset move a draw as far as the fix did. It is positive. */
int offset_units(const Writer *writer, const Action *action);
