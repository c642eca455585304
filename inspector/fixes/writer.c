#include "inspector/fixes/writer.h"

#include "inspector/fixes/objects.h"
#include "inspector/simulate/names.h"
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
        if (is_draw(action) && actions_differ(action, after[action->index]))
            arrput(changed, ((Changed){.old = action, .new = after[action->index]}));
    free(after);
    return changed;
}

int offset_units(const Writer *writer, const Action *action)
{
    int bits = writer->before->pass->depth_bits;
    int units = max_int(1, action->depth_offset >> (bits > 0 && bits < 24 ? 24 - bits : 0));
    return writer->before->depth_is_reversed ? units : -units;
}

/* As a string of JavaScript. */
static Message quoted(const char *text)
{
    Message result = message("\"");
    for (; *text; text++)
        message_add(&result, strchr("\"\\", *text) ? "\\%c" : "%c", *text);
    message_add(&result, "\"");
    return result;
}

Message introduce_mesh(Writer *writer, const Dialect *dialect, const Action *action)
{
    Message name = action_fact(writer->before, action, "name");
    if (name.text[0] && action_fact(writer->before, action, "unique").text[0] == '1') {
        write_line(writer, "// For %s:", action_words(action).text);
        return message("scene.%s(%s)", dialect->find_by_name, quoted(name.text).text);
    }
    write_line(writer, "// mesh%d stands for your object of %s:", action->event->draw,
               action_words(action).text);
    return message("mesh%d", action->event->draw);
}

static bool has_earlier_twin(const Writer *writer, const Changed *draws, int at)
{
    long material = material_of(writer->before, draws[at].old);
    for (int i = at - 1; i >= 0 && material; i--)
        if (material_of(writer->before, draws[i].old) == material)
            return true;
    return false;
}

void write_settings(Writer *writer, const Dialect *dialect)
{
    Changed *draws = changed_draws(writer);
    for (int i = 0, listed = 0; i < arrlen(draws); i++) {
        if (has_earlier_twin(writer, draws, i))
            continue;
        if (listed++ == MOST_OBJECTS_LISTED) {
            write_line(writer,
                       "// Do the same for the materials of the other %d draws of this kind.",
                       (int)arrlen(draws) - i);
            break;
        }
        Message material = introduce_mesh(writer, dialect, draws[i].old),
                slot = action_fact(writer->before, draws[i].old, "slot");
        message_add(&material, ".material");
        if (slot.text[0])
            message_add(&material,
                        writer->library == LIBRARY_THREE ? "[%ld]" : ".subMaterials[%ld]",
                        strtol(slot.text, NULL, 10));
        dialect->write_material(writer, material.text, draws[i]);
    }
    arrfree(draws);
    const Change *order = change_named(writer->fix->changes, "reorder");
    if (order)
        dialect->write_order(writer, order);
}
