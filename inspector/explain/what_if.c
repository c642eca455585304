#include "inspector/explain/what_if.h"

#include "inspector/fixes/change.h"

#include <stb_ds.h>
#include <stdlib.h>

bool what_if_equal(WhatIf a, WhatIf b)
{
    return a.blend == b.blend && a.depth_test == b.depth_test && a.depth_write == b.depth_write &&
           a.sort == b.sort && a.fix == b.fix && a.draw_limit == b.draw_limit;
}

/* An overlay stays as it is. But where nothing tests depth, all is taken as an overlay. */
static bool is_changed_glass(const Action *action, bool any_test)
{
    return action->is_glass && (action->placement == PLACED_BY_DEPTH || !any_test);
}

typedef struct {
    int index;
    double distance;
} Sortable;

static int farther_first(const void *first, const void *second)
{
    const Sortable *a = first, *b = second;
    return a->distance != b->distance ? (a->distance > b->distance ? -1 : 1) : a->index - b->index;
}

/* Whole draws, as the program could sort them itself; and each draw's own layers. */
static void sort_glass(Script *script, bool far_first, bool any_test)
{
    Sortable *list = NULL;
    FOR_EACH_ACTION (action, script) {
        if (!is_changed_glass(action, any_test))
            continue;
        action->sorts_layers = far_first;
        action->placement = PLACED_BY_DEPTH;
        double distance = script_distance(script, (uint32_t)action->summary.mean_depth);
        arrput(list,
               ((Sortable){.index = action->index, .distance = far_first ? distance : -distance}));
    }
    if (!list)
        return;
    qsort(list, arrlenu(list), sizeof *list, farther_first);
    Change order = {0};
    for (int i = 0; i < arrlen(list); i++)
        arrput(order.events, list[i].index);
    change_order(&order, script);
    arrfree(order.events);
    arrfree(list);
}

static void force(bool *setting, unsigned forced)
{
    *setting = forced == AS_DRAWN ? *setting : forced == FORCED_ON;
}

static void change_glass(Action *action, WhatIf what_if)
{
    if (what_if.blend == FORCED_ON && blend_replaces(&action->blend)) {
        blend_set_over(&action->blend, GL_SRC_ALPHA);
        action->forces_alpha = false;
    }
    force(&action->blend.enabled, what_if.blend);
    force(&action->depth.test, what_if.depth_test);
    force(&action->depth.write, what_if.depth_write);
}

/* A clear is kept if it comes before the last draw that is. */
static void stop_at(Script *script, int draw_limit)
{
    Action *kept = NULL;
    int last_draw = 0;
    FOR_EACH_ACTION (action, script) {
        if (is_draw(action) ? action->event->draw <= draw_limit
                            : last_draw == 0 || last_draw < draw_limit)
            arrput(kept, *action);
        last_draw = max_int(last_draw, action->event->draw);
    }
    script_free(script);
    script->actions = kept;
}

void what_if_apply(WhatIf what_if, Script *script)
{
    bool any_test = any_draw_tests_depth(script);
    stop_at(script, what_if.draw_limit);
    if (!script->display.fills_screen && script->pass->traits & IS_OFFSCREEN && !any_test)
        return; /* it has no scene */
    FOR_EACH_ACTION (action, script) {
        if (is_changed_glass(action, any_test))
            change_glass(action, what_if);
        /* Glass can only be tested against solids that have left their depth. */
        bool fills = action->summary.pixels >= 0.99 * script_pixels(script) &&
                     action->placement == PLACED_AS_DRAWN;
        if (!any_test && is_draw(action) && !fills)
            force(&action->depth.test, what_if.depth_test);
    }
    if (what_if.sort != AS_DRAWN)
        sort_glass(script, what_if.sort == FORCED_ON, any_test);
}

static Message order_words(WhatIf what_if, const Script *script)
{
    enum { MOST_LISTED = 12 };
    Script sorted = script_copy(script);
    what_if_apply(what_if, &sorted);
    Message text = message("solids first, then the glass %s:",
                           what_if.sort == FORCED_ON ? "far to near" : "near to far");
    bool layered = false;
    int listed = 0;
    FOR_EACH_ACTION (action, &sorted) {
        if (!action->is_glass || action->placement != PLACED_BY_DEPTH)
            continue;
        if (listed < MOST_LISTED)
            message_add(&text, listed ? ", %d" : " draw %d", action->event->draw);
        else if (listed == MOST_LISTED)
            message_add(&text, ", ...");
        listed++;
        layered |= action->summary.layered > 0;
    }
    if (layered && what_if.sort == FORCED_ON)
        message_add(&text, "; and the triangles within each");
    script_free(&sorted);
    return text;
}

/* Without the changes that all of the glass has already. */
static WhatIf real_changes(WhatIf what_if, const Script *script, bool *needs_function)
{
    WhatIf real = {.sort = what_if.sort, .draw_limit = what_if.draw_limit};
    bool any_test = any_draw_tests_depth(script);
    FOR_EACH_ACTION (action, script) {
        if (!is_changed_glass(action, any_test))
            continue;
        Action changed = *action;
        change_glass(&changed, what_if);
        if (!blend_equal(&changed.blend, &action->blend))
            real.blend = what_if.blend;
        if (changed.depth.test != action->depth.test)
            real.depth_test = what_if.depth_test;
        if (changed.depth.write != action->depth.write)
            real.depth_write = what_if.depth_write;
        *needs_function |= what_if.blend == FORCED_ON && blend_replaces(&action->blend);
    }
    return real;
}

static void add_switch(CallList *list, unsigned forced, GLenum capability, const char *comment)
{
    if (forced != AS_DRAWN)
        calls_add(list, (CallLine){.change = LINE_CHANGED},
                  message("%s\t%u", forced == FORCED_ON ? "Enable" : "Disable", capability).text,
                  comment);
}

void what_if_calls(WhatIf what_if, const Script *script, bool after, CallList *list)
{
    const CallLine line = {.change = LINE_CHANGED};
    bool needs_function = false;
    WhatIf real = real_changes(what_if, script, &needs_function);
    if (after) {
        if (real.depth_write == FORCED_OFF)
            calls_add(list, line, "DepthMask\t1", "add this after the glass");
        return;
    }
    const char *comment = "add this before the glass";
    add_switch(list, real.blend, GL_BLEND, comment);
    add_switch(list, real.depth_test, GL_DEPTH_TEST, comment);
    if (needs_function)
        calls_add(list, line,
                  message("BlendFuncSeparate\t%u\t%u\t%u\t%u", GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA,
                          GL_ONE, GL_ONE_MINUS_SRC_ALPHA)
                      .text,
                  comment);
    if (real.depth_write != AS_DRAWN)
        calls_add(list, line, real.depth_write == FORCED_ON ? "DepthMask\t1" : "DepthMask\t0",
                  comment);
    if (real.sort != AS_DRAWN)
        calls_add(list, line, "", order_words(what_if, script).text);
}

Message what_if_advice(WhatIf what_if, const Script *script, Syntax syntax)
{
    CallList list = {.syntax = syntax};
    what_if_calls(what_if, script, false, &list);
    what_if_calls(what_if, script, true, &list);
    Message text = {""};
    for (int i = 0; i < arrlen(list.lines); i++)
        message_add(&text, "%s%s", i ? "\n" : "", list.lines[i].text);
    calls_free(&list);
    bool asked = what_if.blend || what_if.depth_test || what_if.depth_write;
    return asked && !text.text[0] ? message("No call to add: the glass is drawn that way already.")
                                  : text;
}
