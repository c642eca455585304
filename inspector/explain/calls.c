#include "inspector/explain/calls.h"

#include "choices.h"
#include "load/allocate.h"

#include <ctype.h>
#include <stb_ds.h>
#include <stdio.h>
#include <string.h>

enum { DRAWS_SHOWN_IN_A_RUN = 6, MAX_LINES = 1000 };

// clang-format off
static const Choice primitives[] = {
    NAMED(POINTS), NAMED(LINES), NAMED(LINE_LOOP), NAMED(LINE_STRIP),
    NAMED(TRIANGLES), NAMED(TRIANGLE_STRIP), NAMED(TRIANGLE_FAN), {0},
};

static const Choice other_enums[] = {
    NAMED(BLEND), NAMED(DEPTH_TEST), NAMED(CULL_FACE), NAMED(SCISSOR_TEST), NAMED(STENCIL_TEST),
    NAMED(DITHER), NAMED(POLYGON_OFFSET_FILL),
    NAMED(FRONT), NAMED(BACK), NAMED(FRONT_AND_BACK), NAMED(CW), NAMED(CCW),
    NAMED(UNSIGNED_BYTE), NAMED(UNSIGNED_SHORT), NAMED(UNSIGNED_INT), NAMED(FRAMEBUFFER),
    NAMED(TEXTURE_2D), NAMED(TEXTURE_MIN_FILTER), NAMED(TEXTURE_MAG_FILTER),
    NAMED(TEXTURE_WRAP_S), NAMED(TEXTURE_WRAP_T),
    NAMED(REPEAT), NAMED(MIRRORED_REPEAT), NAMED(CLAMP_TO_EDGE), NAMED(NEAREST), NAMED(LINEAR),
    NAMED(NEAREST_MIPMAP_NEAREST), NAMED(NEAREST_MIPMAP_LINEAR),
    NAMED(LINEAR_MIPMAP_NEAREST), NAMED(LINEAR_MIPMAP_LINEAR), {0},
};

static const Choice clear_bits[] = {
    NAMED(COLOR_BUFFER_BIT), NAMED(DEPTH_BUFFER_BIT), NAMED(STENCIL_BUFFER_BIT), {0},
};
// clang-format on

typedef struct {
    CallList *list;
    Syntax syntax;
    GLuint picture_framebuffer;
    int run, folded; /* draws since the last other call, and how many of them have no line */
    CallLine fold;
} Recorder;

static const char *enum_name(char kind, GLenum value)
{
    if (kind != 'e') /* 0 and 1 mean different things in these two lists */
        return choice_name(kind == 'F' ? blend_factors : primitives, value);
    const Choice *const lists[] = {other_enums, depth_functions, blend_equations};
    const char *name = NULL;
    for (int i = 0; i < COUNT(lists) && !name; i++)
        name = choice_name(lists[i], value);
    return name;
}

static Message spell_argument(const Recorder *recorder, const Call *call, int at)
{
    bool js = recorder->syntax == SYNTAX_JS;
    const char *prefix = js ? "gl." : "GL_";
    double value = call->arguments[at];
    Message text = {""};
    switch (call->kinds[at]) {
    case 'f':
        return message("%.4g", value);
    case 'i':
        return message("%.0f", value);
    case 'b':
        return message("%s", js ? (value ? "true" : "false") : (value ? "GL_TRUE" : "GL_FALSE"));
    case 'u':
        return message("%s", call->uniform);
    case 'B':
        return message("%s", value == recorder->picture_framebuffer ? "scene" : "offscreen");
    case 'm':
        for (const Choice *bit = clear_bits; bit->name; bit++)
            if ((GLbitfield)value & bit->value)
                message_add(&text, "%s%s%s", text.text[0] ? " | " : "", prefix, bit->name);
        return text.text[0] ? text : message("0");
    default: {
        const char *name = enum_name(call->kinds[at], (GLenum)value);
        return name ? message("%s%s", prefix, name) : message("0x%04X", (GLenum)value);
    }
    }
}

static Message spell(const Recorder *recorder, const Call *call)
{
    Message text = message("gl%s(", call->name);
    if (recorder->syntax == SYNTAX_JS) {
        const char *name = strcmp(call->name, "ClearDepthf") == 0 ? "ClearDepth" : call->name;
        text = message("gl.%c%s(", tolower(name[0]), name + 1);
    }
    for (int i = 0; call->kinds[i]; i++)
        message_add(&text, "%s%s", i ? ", " : "", spell_argument(recorder, call, i).text);
    message_add(&text, ");");
    return text;
}

static void add_line(CallList *list, CallLine line, Message text)
{
    if (arrlen(list->lines) > MAX_LINES)
        return;
    if (arrlen(list->lines) == MAX_LINES)
        text = message("// the list ends here, at %d lines", MAX_LINES);
    snprintf(line.text, sizeof line.text, "%.159s", text.text);
    arrput(list->lines, line);
}

static void end_run(Recorder *recorder)
{
    if (recorder->folded > 0)
        add_line(recorder->list, recorder->fold,
                 message("// ... and %s more draw%s", grouped((size_t)recorder->folded).text,
                         recorder->folded == 1 ? "" : "s"));
    recorder->run = recorder->folded = 0;
}

static void note_blend(CallList *list, const Blend *blend)
{
    for (int i = 0; i < arrlen(list->blends); i++)
        if (blend_equal(&list->blends[i], blend))
            return;
    arrput(list->blends, *blend);
}

static void record(void *context, const Call *call, const GlState *state)
{
    Recorder *recorder = context;
    CallLine line = {.draw = call->draw, .skipped = call->skipped};
    if (call->draw && !call->skipped && !call->offscreen && state->blend.enabled)
        note_blend(recorder->list, &state->blend);

    /* A run ends where the frame stops too, so that the list shows that place. */
    bool part_of_run = call->draw || call->kinds[0] == 'u';
    if (!part_of_run || call->skipped != recorder->fold.skipped)
        end_run(recorder);
    recorder->fold.skipped = call->skipped;

    if (recorder->run < DRAWS_SHOWN_IN_A_RUN) {
        recorder->run += call->draw != 0;
        add_line(recorder->list, line, spell(recorder, call));
    } else if (call->draw) {
        recorder->folded++;
        recorder->fold = line;
    }
}

void calls_record(CallList *list, const Drawing *drawing, const Target *target, Syntax syntax)
{
    calls_free(list);
    Recorder recorder = {
        .list = list, .syntax = syntax, .picture_framebuffer = target->framebuffer};
    list->draws = drawing_replay(drawing, target, &(Observer){&recorder, .call = record}).draws;
    end_run(&recorder);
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
    list->draws = 0;
}

Message blend_terms(GLenum equation, const char *source, const char *destination, char gap)
{
    if (equation == GL_FUNC_REVERSE_SUBTRACT)
        return message("%s%c− %s", destination, gap, source);
    return message("%s%c%s %s", source, gap, equation == GL_FUNC_SUBTRACT ? "−" : "+", destination);
}

static Message term(const char *operand, GLenum factor)
{
    const char *name = choice_name(blend_factors, factor);
    return message("%s × %s", operand, name ? name : "?");
}

Message blend_formula(const Blend *blend, bool alpha)
{
    return blend_terms(alpha ? blend->equation_alpha : blend->equation_rgb,
                       term("source", alpha ? blend->src_alpha : blend->src_rgb).text,
                       term("destination", alpha ? blend->dst_alpha : blend->dst_rgb).text, '\n');
}
