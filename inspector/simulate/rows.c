#include "inspector/simulate/rows.h"

#include "inspector/simulate/tests.h"
#include "load/allocate.h"

#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

static bool reaches(const Event *event, int y)
{
    return y >= event->box.y && y < event->box.y + event->box.height &&
           (event->counts || event->kind == EVENT_CLEAR);
}

static const uint8_t *counts_in(const Event *event, int y)
{
    return event->counts + (size_t)(y - event->box.y) * (size_t)event->box.width;
}

static void sort_far_first(const Script *script, Hit *hits, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        Hit moving = hits[i];
        size_t at = i;
        for (; at > 0 &&
               script_distance(script, moving.depth) > script_distance(script, hits[at - 1].depth);
             at--)
            hits[at] = hits[at - 1];
        hits[at] = moving;
    }
}

/* Alpha to coverage keeps a share of the samples. With one sample, that is all or nothing. */
static float cutoff_of(const Script *script, const Action *action)
{
    bool thins = action->event->traits & USES_COVERAGE && script->pass->samples > 1;
    return thins ? glm_max(action->cutoff, 0.5f) : action->cutoff;
}

static bool changes_fragments(const Script *script, const Action *action)
{
    return action->faces != BOTH_FACES || cutoff_of(script, action) > 0 || action->depth_offset ||
           action->unfringed || action->sorts_layers;
}

/* Returns how many of the pixel's hits are left. */
static size_t change_fragments(const Script *script, const FringeFinder *fringe, Hit *hits,
                               size_t count, int x, int y)
{
    const Action *action = hits->action;
    float cutoff = cutoff_of(script, action);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        Hit hit = hits[i];
        if (action->faces == (hit.back ? ONLY_FRONT_FACES : ONLY_BACK_FACES) ||
            (cutoff > 0 && hit.source.w < cutoff))
            continue;
        int64_t depth = (int64_t)hit.depth +
                        (script->depth_is_reversed ? action->depth_offset : -action->depth_offset);
        hit.depth = depth < 0 ? 0 : depth > script->far_depth ? script->far_depth : (uint32_t)depth;
        if (fringe)
            hit.source = without_fringe(fringe, hit.source, x, y);
        hits[kept++] = hit;
    }
    if (action->sorts_layers)
        sort_far_first(script, hits, kept);
    return kept;
}

static bool writes_unblended(const Action *action)
{
    const Blend *blend = &action->blend;
    return !blend->enabled && blend->writes[0] && blend->writes[1] && blend->writes[2] &&
           blend->writes[3];
}

static bool is_stored_as_it_is(const Pass *pass, const Action *action)
{
    bool holds_halves = pass->color_kind == COLOR_FLOAT && pass->color_bits[2] >= 16;
    return writes_unblended(action) && !action->forces_alpha && !action->unfringed &&
           !(action->event->traits & ENCODES_SRGB) &&
           (action->event->colors.halves ? holds_halves : holds_bytes(pass));
}

static void add_clear(const Script *script, const Action *action, Row *row)
{
    const Event *event = action->event;
    Hit clear = {.source = event->state.clear_color,
                 .action = action,
                 .depth = depth_from_float(script->pass, event->state.clear_depth)};
    clear.replaces = event->buffers & GL_COLOR_BUFFER_BIT && writes_unblended(action);
    if (clear.replaces)
        clear.source = blend_apply(script->pass, &action->blend, event->traits & ENCODES_SRGB,
                                   clear.source, GLMS_VEC4_ZERO)
                           .color;
    for (int x = event->box.x; x < event->box.x + event->box.width; x++)
        row->hits[row->ends[x]++] = clear;
}

static const FringeFinder *fringe_finder(Rows *rows, const Event *event)
{
    for (int i = 0; i < arrlen(rows->fringes); i++)
        if (rows->fringes[i].event == event)
            return &rows->fringes[i];
    arrput(rows->fringes, fringe_finder_make(event));
    return &arrlast(rows->fringes);
}

static void add_fragments(Rows *rows, const Action *action, Row *row)
{
    const Script *script = rows->script;
    const FringeFinder *fringe = action->unfringed ? fringe_finder(rows, action->event) : NULL;
    const Event *event = action->event;
    const uint8_t *counts = counts_in(event, row->y);
    size_t next = event->row_starts[row->y - event->box.y];
    bool changes = changes_fragments(script, action),
         replaces = is_stored_as_it_is(script->pass, action);
    for (int i = 0, x = event->box.x; i < event->box.width; i++, x++) {
        size_t count = counts[i];
        if (count == 0)
            continue;
        Hit *hits = row->hits + row->ends[x];
        if (count == TOO_MANY_LAYERS) {
            *hits = (Hit){.action = action, .too_deep = true};
            row->ends[x]++;
            continue;
        }
        for (size_t k = 0; k < count; k++, next++)
            hits[k] = (Hit){.source = colors_at(event->colors, next),
                            .action = action,
                            .depth = event->depths[next] & FRAGMENT_DEPTH,
                            .back = event->depths[next] & FRAGMENT_IS_BACK,
                            .replaces = replaces};
        row->ends[x] += changes ? change_fragments(script, fringe, hits, count, x, row->y) : count;
    }
}

/* Sets where each pixel's hits begin, and returns how many there can be in all. */
static size_t lay_out(const Script *script, Row *row)
{
    size_t width = (size_t)script->pass->width, total = 0;
    memset(row->ends, 0, width * sizeof *row->ends);
    FOR_EACH_ACTION (action, script) {
        const Event *event = action->event;
        if (!reaches(event, row->y))
            continue;
        const uint8_t *counts = event->counts ? counts_in(event, row->y) : NULL;
        size_t *sums = row->ends + event->box.x;
        for (int x = 0; x < event->box.width; x++)
            sums[x] += counts && counts[x] != TOO_MANY_LAYERS ? counts[x] : 1;
    }
    for (size_t x = 0; x < width; x++) {
        size_t count = row->ends[x];
        row->starts[x] = row->ends[x] = total;
        total += count;
    }
    return total;
}

void rows_gather(Rows *rows, int y)
{
    const Script *script = rows->script;
    Row *row = &rows->rows[y % COUNT(rows->rows)];
    if (!row->filled) {
        row->starts = allocate((size_t)script->pass->width, sizeof *row->starts);
        row->ends = allocate((size_t)script->pass->width, sizeof *row->ends);
    }
    row->y = y;
    row->filled = true;
    size_t total = lay_out(script, row);
    if (total > row->room) {
        row->room = total + total / 2;
        row->hits = reallocate(row->hits, row->room, sizeof(Hit));
    }
    FOR_EACH_ACTION (action, script) {
        if (!reaches(action->event, y))
            continue;
        if (is_draw(action))
            add_fragments(rows, action, row);
        else
            add_clear(script, action, row);
    }
}

void rows_free(Rows *rows)
{
    for (int i = 0; i < COUNT(rows->rows); i++) {
        free(rows->rows[i].starts);
        free(rows->rows[i].ends);
        free(rows->rows[i].hits);
    }
    for (int i = 0; i < arrlen(rows->fringes); i++)
        free(rows->fringes[i].starts);
    arrfree(rows->fringes);
    *rows = (Rows){.script = rows->script};
}
