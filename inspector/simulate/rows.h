/* A pass stores fragments draw by draw. This gathers them pixel by pixel, a row at a time, and
 * changes them as the script's actions ask. */
#pragma once

#include "inspector/simulate/fringe.h"
#include "inspector/simulate/script.h"

/* A fragment, or a clear, that reached a pixel. */
typedef struct {
    vec4s source;
    const Action *action;
    uint32_t depth;
    bool back;     /* it is of a back face */
    bool replaces; /* the target takes its colour as it is, with no arithmetic */
    bool too_deep; /* it stands for more layers than a capture keeps */
} Hit;

typedef struct {
    int y;
    bool filled;
    size_t *starts, *ends; /* of each pixel's hits */
    Hit *hits;
    size_t room;
} Row;

/* The last three rows that were asked for. Zero all but the script before its first use. */
typedef struct {
    const Script *script;
    Row rows[3];
    FringeFinder *fringes; /* an stb_ds array, for the actions that are unfringed */
} Rows;

void rows_gather(Rows *rows, int y);
void rows_free(Rows *rows);

/* In draw order. They last until a row that is three or more away is asked for. There are none
 * outside the picture. */
static inline const Hit *hits_at(Rows *rows, int x, int y, int *count)
{
    const Pass *pass = rows->script->pass;
    *count = 0;
    if (x < 0 || x >= pass->width || y < 0 || y >= pass->height)
        return NULL;
    const Row *row = &rows->rows[y % COUNT(rows->rows)];
    if (!row->filled || row->y != y)
        rows_gather(rows, y);
    *count = (int)(row->ends[x] - row->starts[x]);
    return *count ? row->hits + row->starts[x] : NULL;
}

/* Whether it leaves nothing of what is behind it. */
static inline bool hit_covers(const Hit *hit)
{
    return hit->replaces || blend_covers(&hit->action->blend, hit->source.w);
}
