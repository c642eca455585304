#include "inspector/explain/calls.h"

#include "extra/draw_names.h"
#include "load/allocate.h"

#include <stb_ds.h>
#include <stdio.h>
#include <string.h>

enum { DRAWS_SHOWN_IN_A_RUN = 6, MAX_BRIEF_LINES = 1000 };

static int room(const CallList *list)
{
    return (list->brief ? MAX_BRIEF_LINES : MAX_CAPTURE_CALLS) - (int)arrlen(list->lines);
}

static void add_line(CallList *list, CallLine line, Message text)
{
    if (room(list) == 0)
        text = message("// the list ends here, at %s lines", grouped(arrlenu(list->lines)).text);
    snprintf(line.text, sizeof line.text, "%.255s", text.text);
    if (room(list) >= 0)
        arrput(list->lines, line);
}

void calls_finish(CallList *list)
{
    if (list->folded > 0)
        add_line(list, list->fold,
                 message("// ... and %s more draw%s", grouped((size_t)list->folded).text,
                         list->folded == 1 ? "" : "s"));
    list->run = list->folded = 0;
}

bool calls_want(CallList *list, CallId id, int draw, bool skipped)
{
    list->draws = max_int(list->draws, draw);
    Role role = draw ? ROLE_DRAWS : id < CALL_COUNT ? call_kinds[id].role : ROLE_OTHER;
    if (!list->brief || role == ROLE_OTHER)
        return !list->brief && room(list) >= 0;

    /* A run ends where the frame stops too, so that the list shows that place. */
    if ((role != ROLE_DRAWS && role != ROLE_SHADES) || skipped != list->fold.skipped)
        calls_finish(list);
    list->fold.skipped = skipped;
    if (list->run < DRAWS_SHOWN_IN_A_RUN) {
        list->run += draw != 0;
        return room(list) >= 0;
    }
    list->folded += draw != 0;
    list->fold.draw = draw ? draw : list->fold.draw;
    return false;
}

void calls_add(CallList *list, CallLine line, const char *call_text, const char *comment)
{
    CallId id = call_named(message("%.*s", (int)strcspn(call_text, "\t"), call_text).text);
    Message text = *call_text ? call_spelled(call_text, list->syntax) : (Message){""};
    char *index_type = list->brief && line.draw
                           ? strstr(text.text, respelled(", GL_UNSIGNED_", list->syntax).text)
                           : NULL;
    if (index_type) /* so that the draw and its name fit on one line */
        memcpy(index_type, ", ...);", sizeof ", ...);");
    if (comment && *comment)
        message_add(&text, "%s// %s", *call_text ? " " : "", comment);
    line.minor = id < CALL_COUNT && call_kinds[id].role == ROLE_SHADES;
    add_line(list, line, text);
}

void calls_note_blend(CallList *list, const Blend *blend)
{
    for (int i = 0; i < arrlen(list->blends); i++)
        if (blend_equal(&list->blends[i], blend))
            return;
    if (blend->enabled)
        arrput(list->blends, *blend);
}

static void list_call(void *context, const Call *call, Replay *replay)
{
    CallList *list = context;
    int draw = call_kinds[call->id].role == ROLE_DRAWS ? replay->draws : 0;
    if (draw && !replay->stopped && !replay->offscreen)
        calls_note_blend(list, &replay->state.blend);
    CallLine line = {.name = draw ? draw_name : NULL, .draw = draw, .skipped = replay->stopped};
    if (calls_want(list, call->id, draw, line.skipped))
        calls_add(list, line, call_text(&replay->names, call).text, line.name);
}

void calls_of_drawing(CallList *list, const Drawing *drawing, const Target *target)
{
    calls_free(list);
    drawing_replay(drawing, target, &(Observer){list, .call = list_call});
    calls_finish(list);
}

void calls_mark_changes(CallList *list, const CallList *before)
{
    CallLine *old = NULL, *now = list->lines, *merged = NULL;
    for (int i = 0; i < arrlen(before->lines); i++)
        if (before->lines[i].change != LINE_GONE)
            arrput(old, before->lines[i]);
    int old_count = (int)arrlen(old), count = (int)arrlen(now), stride = count + 1;

    /* shared[i, j]: the longest sequence of lines that old[i...] and now[j...] have in common. */
    int *shared = allocate((size_t)(old_count + 1) * (size_t)stride, sizeof *shared);
    for (int i = old_count - 1; i >= 0; i--)
        for (int j = count - 1; j >= 0; j--) {
            int *here = &shared[i * stride + j];
            *here = strcmp(old[i].text, now[j].text) == 0 ? here[stride + 1] + 1
                                                          : max_int(here[stride], here[1]);
        }

    bool mostly_removals = old_count > count;
    for (int i = 0, j = 0; i < old_count || j < count;) {
        const int *here = &shared[i * stride + j];
        if (i < old_count && j < count && strcmp(old[i].text, now[j].text) == 0) {
            arrput(merged, now[j]);
            i++, j++;
        } else if (j < count && (i == old_count || here[1] >= here[stride])) {
            now[j].change = LINE_CHANGED;
            arrput(merged, now[j]);
            j++;
        } else if (i < old_count) {
            old[i].change = LINE_GONE;
            old[i].draw = 0;
            if (mostly_removals)
                arrput(merged, old[i]);
            i++;
        }
    }
    free(shared);
    arrfree(old);
    arrfree(now);
    list->lines = merged;
}

Message call_line_text(const CallLine *line)
{
    return message(line->change == LINE_GONE ? "// no longer: %s" : "%s", line->text);
}

void calls_free(CallList *list)
{
    arrfree(list->lines);
    arrfree(list->blends);
    *list = (CallList){.syntax = list->syntax, list->brief};
}
