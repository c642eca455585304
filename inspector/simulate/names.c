#include "inspector/simulate/names.h"

#include "load/allocate.h"

#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Action *action;
    const char *stack; /* its callers, one to a line, the innermost first */
} Called;

static const char *keep(char ***texts, const char *text)
{
    arrput(*texts, copy_text(text, strlen(text)));
    return arrlast(*texts);
}

Message innermost_caller(const char *stack)
{
    return printable(message("%.*s", (int)strcspn(stack, "\n"), stack).text);
}

/* NULL after the last. */
static const char *next_caller(const char *stack)
{
    const char *newline = strchr(stack, '\n');
    return newline && newline[1] ? newline + 1 : NULL;
}

/* How many callers two stacks share before they part. 0 if they never do. */
static int callers_before_parting(const char *a, const char *b)
{
    int shared = 0;
    for (; a && b; a = next_caller(a), b = next_caller(b), shared++) {
        size_t length = strcspn(a, "\n");
        if (length != strcspn(b, "\n") || strncmp(a, b, length) != 0)
            return shared;
    }
    return 0;
}

static bool in_same_file(const char *a, const char *b)
{
    size_t length = strcspn(a, ":\n");
    return length == strcspn(b, ":\n") && strncmp(a, b, length) == 0;
}

/* A line that several draws pass through on their way from different places is in a helper or a
 * library, so the user's own line is where the ways part. Where nothing parts, it is the innermost
 * line of the file that began it all. That may still be a helper's, so its caller is given too. */
static Message origin_in(const char *stack, int helpers, bool is_only_way)
{
    const char *outermost = stack;
    while (next_caller(outermost))
        outermost = next_caller(outermost);
    for (int i = 0; i < helpers; i++)
        stack = next_caller(stack);
    while (helpers == 0 && !in_same_file(stack, outermost))
        stack = next_caller(stack);
    Message origin = innermost_caller(stack);
    if (is_only_way && next_caller(stack))
        message_add(&origin, ", called from %s", innermost_caller(next_caller(stack)).text);
    return origin;
}

static int by_stack(const void *a, const void *b)
{
    return strcmp(((const Called *)a)->stack, ((const Called *)b)->stack);
}

/* Once they are sorted, the stacks that share most with one are its neighbours. */
static void find_origins(Called *list, char ***texts)
{
    int count = (int)arrlen(list);
    qsort(list, (size_t)count, sizeof *list, by_stack);
    for (int first = 0, end = 0; first < count; first = end) {
        const char *stack = list[first].stack;
        while (end < count && strcmp(list[end].stack, stack) == 0)
            end++;
        int helpers = max_int(first > 0 ? callers_before_parting(stack, list[first - 1].stack) : 0,
                              end < count ? callers_before_parting(stack, list[end].stack) : 0);
        const char *origin = keep(texts, origin_in(stack, helpers, end - first == count).text);
        for (int i = first; i < end; i++)
            list[i].action->origin = origin;
    }
}

/* A library's object gives the callers that added it, with " < " between. */
static const char *stack_of_object(const Script *script, const Action *action, char ***texts)
{
    Message origin = object_fact(script->capture, action->event->object, "origin"), stack = {""};
    for (const char *at = origin.text; *at;) {
        const char *gap = strstr(at, " < ");
        message_add(&stack, "%.*s\n", (int)(gap ? (size_t)(gap - at) : strlen(at)), at);
        at += gap ? (size_t)(gap - at) + strlen(" < ") : strlen(at);
    }
    return stack.text[0] ? keep(texts, stack.text) : NULL;
}

static Message name_of(const Script *script, const Action *action)
{
    Message own = object_fact(script->capture, action->event->object, "name");
    Message type = object_fact(script->capture, action->event->object, "type");
    if (own.text[0])
        return message("\"%s\"", own.text);
    if (action->summary.pixels == 0 || !blend_writes_color(&action->blend))
        return action->summary.pixels ? message("no colour") : type;
    return message("%s %s", summary_color_name(&action->summary),
                   type.text[0]       ? type.text
                   : action->is_glass ? "glass"
                                      : "solid");
}

void name_actions(Script *script, char ***texts)
{
    const CapturedCall *calls = script->capture->calls;
    Called *list = NULL;
    int call = 0;
    FOR_EACH_ACTION (action, script) {
        action->name = action->event->name;
        if (!is_draw(action) || script->capture->source == FROM_DEMO)
            continue;
        Message name = name_of(script, action);
        action->name = name.text[0] ? keep(texts, name.text) : NULL;
        while (call < arrlen(calls) && calls[call].draw < action->event->draw)
            call++;
        const char *stack = stack_of_object(script, action, texts);
        if (!stack && call < arrlen(calls) && calls[call].draw == action->event->draw)
            stack = calls[call].stack;
        if (stack)
            arrput(list, ((Called){.action = action, .stack = stack}));
    }
    if (list)
        find_origins(list, texts);
    arrfree(list);
}

Message draw_words(int number, const char *name, const char *origin)
{
    bool has_name = name && *name, has_origin = origin && *origin;
    Message text = message("draw %d", number);
    if (has_name || has_origin)
        message_add(&text, " (%s%s%s)", has_name ? name : "", has_name && has_origin ? ", " : "",
                    has_origin ? origin : "");
    return text;
}

Message action_words(const Action *action)
{
    return draw_words(action->event->draw, action->name, action->origin);
}
