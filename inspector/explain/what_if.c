#include "inspector/explain/recording.h"

#include "inspector/explain/blend.h"
#include "inspector/explain/hints.h"
#include "load/allocate.h"

#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Event event;
    int stretch;     /* how many clears and overlays came before it; nothing is sorted across one */
    double distance; /* infinite for what is not glass, which goes first */
    int place;
} Sortable;

static int farther_first(const void *first, const void *second)
{
    const Sortable *a = first, *b = second;
    if (a->stretch != b->stretch)
        return a->stretch - b->stretch;
    return a->distance != b->distance ? (a->distance > b->distance ? -1 : 1) : a->place - b->place;
}

static double mean_distance(const Pass *pass, const Event *event)
{
    double sum = 0;
    size_t count = event_fragment_count(event);
    for (size_t i = 0; i < count; i++)
        sum += distance_of(pass, event->fragments[i]);
    return sum / (double)count;
}

/* Whole draws, as the program could sort them itself; and each draw's own layers. */
static void sort_glass(Pass *pass, bool far_first)
{
    int count = (int)arrlen(pass->events), stretch = 0;
    bool any_tested = false;
    Sortable *list = allocate((size_t)count, sizeof *list);
    for (int i = 0; i < count; i++) {
        Event event = pass->events[i];
        bool solid = event.counts && !(event.traits & IS_GLASS);
        stretch += event.clears || (solid && any_tested && !event.state.depth.test);
        any_tested |= solid && event.state.depth.test;
        event.traits |= event.traits & IS_GLASS && far_first ? SORTED_FAR_FIRST : 0;
        list[i] = (Sortable){
            event, stretch,
            event.traits & IS_GLASS ? mean_distance(pass, &event) * (far_first ? 1 : -1) : INFINITY,
            i};
    }
    qsort(list, (size_t)count, sizeof *list, farther_first);
    for (int i = 0; i < count; i++)
        pass->events[i] = list[i].event;
    free(list);
}

static void force(bool *setting, unsigned forced)
{
    *setting = forced == AS_DRAWN ? *setting : forced == FORCED_ON;
}

static void change_glass(GlState *state, WhatIf what_if)
{
    Blend *blend = &state->blend;
    if (what_if.blend == FORCED_ON && blend_replaces(blend)) {
        blend->src_rgb = GL_SRC_ALPHA;
        blend->src_alpha = GL_ONE;
        blend->dst_rgb = blend->dst_alpha = GL_ONE_MINUS_SRC_ALPHA;
        blend->equation_rgb = blend->equation_alpha = GL_FUNC_ADD;
    }
    force(&blend->enabled, what_if.blend);
    force(&state->depth.test, what_if.depth_test);
    force(&state->depth.write, what_if.depth_write);
}

Pass recording_redo(const Recording *recording, WhatIf what_if)
{
    Pass pass = *recording->scene;
    const Event *events = pass.events;
    pass.events = NULL;
    bool any_test = false;
    for (int i = 0; i < arrlen(events); i++)
        any_test |= !events[i].clears && events[i].state.depth.test;
    for (int i = 0, last_draw = 0; i < arrlen(events); i++) {
        Event event = events[i];
        if (event.clears ? last_draw > 0 && last_draw >= what_if.draw_limit
                         : event.draw > what_if.draw_limit)
            break;
        last_draw = max_int(last_draw, event.draw);
        if (event.traits & IS_GLASS)
            change_glass(&event.state, what_if);
        /* Glass can only be tested against solids that have left their depth. */
        if (!any_test && !(event.traits & IS_BACKDROP))
            force(&event.state.depth.test, what_if.depth_test);
        arrput(pass.events, event);
    }
    if (what_if.sort != AS_DRAWN)
        sort_glass(&pass, what_if.sort == FORCED_ON);
    return pass;
}

bool what_if_changes_frame(const Recording *recording, WhatIf what_if)
{
    const Event *events = recording->scene->events;
    return what_if.blend || what_if.depth_test || what_if.depth_write || what_if.sort ||
           (events && what_if.draw_limit < arrlast(events).draw);
}

static Message order_words(const Recording *recording, WhatIf what_if)
{
    enum { MOST_LISTED = 12 };
    Pass pass = recording_redo(recording, what_if);
    Message text = message("solids first, then the glass %s:",
                           what_if.sort == FORCED_ON ? "far to near" : "near to far");
    bool layered = false;
    for (int i = 0, listed = 0; i < arrlen(pass.events); i++) {
        const Event *event = &pass.events[i];
        if (!(event->traits & IS_GLASS))
            continue;
        if (listed++ <= MOST_LISTED)
            message_add(&text,
                        listed > MOST_LISTED ? ", ..."
                        : listed > 1         ? ", %d"
                                             : " draw %d",
                        event->draw);
        for (int at = 0; at < event->box.width * event->box.height && !layered; at++)
            layered = event->counts[at] > 1;
    }
    if (layered && what_if.sort == FORCED_ON)
        message_add(&text, "; and the triangles within each");
    arrfree(pass.events);
    return text;
}

/* Without the changes that all of the glass has already. */
static WhatIf real_changes(const Recording *recording, WhatIf what_if)
{
    WhatIf real = {.sort = what_if.sort, what_if.draw_limit};
    for (int i = 0; i < arrlen(recording->scene->events); i++) {
        const Event *event = &recording->scene->events[i];
        if (!(event->traits & IS_GLASS))
            continue;
        GlState changed = event->state;
        change_glass(&changed, what_if);
        if (!blend_equal(&changed.blend, &event->state.blend))
            real.blend = what_if.blend;
        if (changed.depth.test != event->state.depth.test)
            real.depth_test = what_if.depth_test;
        if (changed.depth.write != event->state.depth.write)
            real.depth_write = what_if.depth_write;
    }
    return real;
}

/* What to add before the glass, or after it. */
static void add_changes(const Recording *recording, WhatIf what_if, bool after, CallList *list)
{
    const CallLine line = {.change = LINE_CHANGED};
    what_if = real_changes(recording, what_if);
    const char *comment = after ? "add this after the glass" : "add this before the glass";
    const struct {
        unsigned forced;
        GLenum capability;
    } switches[] = {{what_if.blend, GL_BLEND}, {what_if.depth_test, GL_DEPTH_TEST}};
    for (int i = 0; i < COUNT(switches) && !after; i++)
        if (switches[i].forced)
            calls_add(list, line,
                      message("%s\t%u", switches[i].forced == FORCED_ON ? "Enable" : "Disable",
                              switches[i].capability)
                          .text,
                      comment);
    bool replaced = false;
    for (int i = 0; i < arrlen(recording->scene->events); i++)
        replaced |= recording->scene->events[i].traits & IS_GLASS &&
                    blend_replaces(&recording->scene->events[i].state.blend);
    if (!after && what_if.blend == FORCED_ON && replaced)
        calls_add(list, line,
                  message("BlendFuncSeparate\t%u\t%u\t1\t%u", GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA,
                          GL_ONE_MINUS_SRC_ALPHA)
                      .text,
                  comment);
    if (after ? what_if.depth_write == FORCED_OFF : what_if.depth_write != AS_DRAWN)
        calls_add(list, line,
                  after || what_if.depth_write == FORCED_ON ? "DepthMask\t1" : "DepthMask\t0",
                  comment);
    if (!after && what_if.sort)
        calls_add(list, line, "", order_words(recording, what_if).text);
}

Message recording_advice(const Recording *recording, WhatIf what_if, Syntax syntax)
{
    CallList list = {.syntax = syntax};
    add_changes(recording, what_if, false, &list);
    add_changes(recording, what_if, true, &list);
    Message text = {""};
    for (int i = 0; i < arrlen(list.lines); i++)
        message_add(&text, "%s%s", i ? "\n" : "", list.lines[i].text);
    calls_free(&list);
    bool asked = what_if.blend || what_if.depth_test || what_if.depth_write;
    return asked && !text.text[0] ? message("No call to add: the glass is drawn that way already.")
                                  : text;
}

static Message comment_on(const CapturedCall *call, const Event *event)
{
    const char *parts[] = {event ? event->name : NULL,
                           call->draw || call->error ? call->origin : NULL};
    Message comment = call->error ? enum_words('e', call->error) : (Message){""};
    for (int i = 0; i < COUNT(parts); i++)
        if (parts[i])
            message_add(&comment, "%s%s", comment.text[0] ? ", " : "", parts[i]);
    return comment;
}

void recording_calls(const Recording *recording, WhatIf what_if, CallList *list)
{
    calls_free(list);
    Pass redone = recording_redo(recording, what_if);
    int first_glass = INT32_MAX, last_glass = 0, draws = 0;
    for (int i = 0; i < arrlen(redone.events); i++) {
        const Event *event = &redone.events[i];
        first_glass = event->traits & IS_GLASS ? min_int(first_glass, event->draw) : first_glass;
        last_glass = event->traits & IS_GLASS ? max_int(last_glass, event->draw) : last_glass;
        if (!event->clears)
            calls_note_blend(list, &event->state.blend);
    }
    arrfree(redone.events);

    const Event *events = recording->scene->events;
    for (int i = 0, at = 0; i < arrlen(recording->capture.calls); i++) {
        const CapturedCall *call = &recording->capture.calls[i];
        while (at < arrlen(events) - 1 && events[at].draw < call->draw)
            at++;
        draws = max_int(draws, call->draw);
        CallLine line = {.draw = call->draw,
                         .skipped = draws > 0 && draws - (call->draw != 0) >= what_if.draw_limit};
        if (call->draw == first_glass)
            add_changes(recording, what_if, false, list);
        CallId id = call_named(message("%.*s", (int)strcspn(call->text, "\t"), call->text).text);
        if (calls_want(list, id, call->draw, line.skipped) || call->error)
            calls_add(list, line, call->text,
                      comment_on(call, call->draw && events && events[at].draw == call->draw
                                           ? &events[at]
                                           : NULL)
                          .text);
        if (call->draw && call->draw == last_glass) {
            calls_finish(list);
            add_changes(recording, what_if, true, list);
        }
    }
    calls_finish(list);
}
