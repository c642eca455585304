#include "inspector/fixes/writer.h"

#include "load/allocate.h"

#include <stb_ds.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void write_line(Writer *writer, const char *format, ...)
{
    Message line;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line.text, sizeof line.text, format, arguments);
    va_end(arguments);

    size_t used = strlen(writer->code.text), length = strlen(line.text);
    if (used + length + 2 > sizeof writer->code.text)
        return;
    if (used > 0)
        writer->code.text[used++] = '\n';
    memcpy(writer->code.text + used, line.text, length + 1);
}

bool blend_function_differs(const Blend *a, const Blend *b)
{
    return a->src_rgb != b->src_rgb || a->dst_rgb != b->dst_rgb || a->src_alpha != b->src_alpha ||
           a->dst_alpha != b->dst_alpha;
}

Changed *changed_draws(const Writer *writer)
{
    const Action **after = allocate(arrlenu(writer->before->pass->events), sizeof *after);
    FOR_EACH_ACTION (action, writer->after)
        after[action->index] = action;
    Changed *changed = NULL;
    FOR_EACH_ACTION (action, writer->before)
        if (is_draw(action) && action->faces != ONLY_BACK_FACES &&
            actions_differ(action, after[action->index]))
            arrput(changed, ((Changed){.old = action, .new = after[action->index]}));
    free(after);
    return changed;
}

int offset_units(const Writer *writer, const Action *action)
{
    int bits = writer->before->pass->depth_bits;
    return max_int(1, action->depth_offset >> (bits > 0 && bits < 24 ? 24 - bits : 0));
}
