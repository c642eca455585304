/* What the spellings for raw GL and for each library share. */
#pragma once

#include "inspector/fixes/code.h"
#include "inspector/fixes/library.h"

typedef struct {
    Code code;
    const Script *before, *after;
    const Fix *fix;
    Library library;
    Syntax syntax;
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

/* The units of glPolygonOffset that move a draw as far as the fix did. */
int offset_units(const Writer *writer, const Action *action);

/* Raw GL; p5.js has it too, on its drawingContext. */
void write_gl(Writer *writer);

/* How a library names a mesh and sets its material. */
typedef struct {
    const char *find_by_name; /* a function of the scene's */
    void (*write_material)(Writer *writer, const char *material, Changed draw);
    void (*write_order)(Writer *writer, const Change *order);
} Dialect;

extern const Dialect three_dialect, babylon_dialect;
void write_settings(Writer *writer, const Dialect *dialect);

/* Writes a comment that says which mesh it is, and returns an expression for that. */
Message introduce_mesh(Writer *writer, const Dialect *dialect, const Action *action);
