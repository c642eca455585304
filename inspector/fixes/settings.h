/* A fix for an author whose library makes the draws: settings of meshes and materials. */
#pragma once

#include "inspector/fixes/writer.h"

/* How a library names a mesh and sets its material. */
typedef struct {
    const char *find_by_name;    /* a function of the scene's */
    const char *material_list;   /* what follows `.material` where a mesh has several */
    const char *screen_depth;    /* how the screen gets a depth buffer */
    const char *offscreen_depth; /* and how another target does */
    void (*write_material)(Writer *writer, const char *material, Changed draw);
    void (*write_order)(Writer *writer, const Change *order);
} Dialect;

extern const Dialect three_dialect, babylon_dialect;
void write_settings(Writer *writer, const Dialect *dialect);

/* Writes a comment that says which mesh it is, and returns an expression for that. */
Message introduce_mesh(Writer *writer, const Dialect *dialect, const Action *action);

/* An expression for the action's material, given one for its mesh. */
Message material_in(const Writer *writer, const Dialect *dialect, const char *mesh,
                    const Action *action);

/* For a material whose shader is the author's own, and so ignores the library's cutoff. */
void write_own_discard(Writer *writer, float cutoff);
