#include "inspector/explain/rows.h"

#include "inspector/explain/blend.h"
#include "load/allocate.h"

#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

static bool reaches(const Event *event, int y)
{
    return y >= event->box.y && y < event->box.y + event->box.height &&
           (event->counts || event->clears & (GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT));
}

static const uint8_t *counts_in(const Event *event, int y)
{
    return event->counts + (size_t)(y - event->box.y) * (size_t)event->box.width;
}

static void sort_far_first(const Pass *pass, Hit *hits, int count)
{
    for (int i = 1; i < count; i++)
        for (int k = i;
             k > 0 && distance_of(pass, hits[k].fragment) > distance_of(pass, hits[k - 1].fragment);
             k--) {
            Hit kept = hits[k];
            hits[k] = hits[k - 1];
            hits[k - 1] = kept;
        }
}

/* `next` says where each pixel's next hit goes. */
static void add_hits(const Pass *pass, const Event *event, Row *row, size_t *next)
{
    next += event->box.x;
    if (event->clears) {
        Hit clear = {{pixel_from_color(event->state.clear_color),
                      depth_from_float(event->state.clear_depth), 0},
                     event};
        for (int x = 0; x < event->box.width; x++)
            row->hits[next[x]++] = clear;
        return;
    }
    const uint8_t *counts = counts_in(event, row->y);
    const Fragment *fragment = event->fragments + event->row_starts[row->y - event->box.y];
    for (int x = 0; x < event->box.width; x++) {
        for (int i = 0; i < counts[x]; i++)
            row->hits[next[x]++] = (Hit){*fragment++, event};
        if (event->traits & SORTED_FAR_FIRST && counts[x] > 1)
            sort_far_first(pass, row->hits + next[x] - counts[x], counts[x]);
    }
}

static void gather(const Pass *pass, Row *row, int y)
{
    row->y = y;
    if (y < 0 || y >= pass->height)
        return;
    /* Counted two places on, so that filling leaves each pixel's start in its own place. */
    row->starts = reallocate(row->starts, (size_t)pass->width + 2, sizeof *row->starts);
    memset(row->starts, 0, ((size_t)pass->width + 2) * sizeof *row->starts);
    for (int i = 0; i < arrlen(pass->events); i++) {
        const Event *event = &pass->events[i];
        if (!reaches(event, y))
            continue;
        const uint8_t *counts = event->clears ? NULL : counts_in(event, y);
        for (int x = 0; x < event->box.width; x++)
            row->starts[event->box.x + x + 2] += counts ? counts[x] : 1;
    }
    for (int x = 0; x < pass->width; x++)
        row->starts[x + 2] += row->starts[x + 1];
    if (row->starts[pass->width + 1] > row->room)
        row->hits =
            reallocate(row->hits, row->room = 2 * row->starts[pass->width + 1], sizeof(Hit));
    for (int i = 0; i < arrlen(pass->events); i++)
        if (reaches(&pass->events[i], y))
            add_hits(pass, &pass->events[i], row, row->starts + 1);
}

void rows_go_to(Rows *rows, int y)
{
    bool next = rows->filled && rows->rows[2].y == y;
    if (next) {
        Row spare = rows->rows[0];
        memmove(rows->rows, rows->rows + 1, 2 * sizeof spare);
        rows->rows[2] = spare;
    }
    for (int i = next ? 2 : 0; i < 3; i++)
        gather(rows->pass, &rows->rows[i], y - 1 + i);
    rows->filled = true;
}

void rows_free(Rows *rows)
{
    for (int i = 0; i < 3; i++) {
        free(rows->rows[i].starts);
        free(rows->rows[i].hits);
    }
    *rows = (Rows){0};
}
