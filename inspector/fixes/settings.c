#include "inspector/fixes/settings.h"

#include "inspector/fixes/objects.h"
#include "inspector/simulate/names.h"

#include <stb_ds.h>
#include <string.h>

/* As a string of JavaScript. "</script>" in it would end a script that is written in a page. */
static Message quoted(const char *text)
{
    Message result = message("\"");
    for (const char *at = text; *at; at++) {
        bool is_escaped = *at == '"' || *at == '\\' || (*at == '/' && at > text && at[-1] == '<');
        message_add(&result, "%s%c", is_escaped ? "\\" : "", *at);
    }
    message_add(&result, "\"");
    return result;
}

Message introduce_mesh(Writer *writer, const Dialect *dialect, const Action *action)
{
    const Script *script = writer->before;
    int mesh = object_of(script, action);
    bool is_new = mesh != writer->last_mesh;
    writer->last_mesh = mesh;

    Message name = action_fact(script, action, "name");
    if (name.text[0] && action_has(script, action, "unique")) {
        if (is_new && action->origin)
            write_line(writer, "// For the object that is added at %s:", action->origin);
        return message("scene.%s(%s)", dialect->find_by_name, quoted(name.text).text);
    }

    /* A mesh may make several draws, and has one name for them all. */
    const Action *first = script->actions;
    while (!is_draw(first) || object_of(script, first) != mesh)
        first++;
    if (is_new)
        write_line(writer, "// In place of mesh%d, write your own name for the object of %s:",
                   first->event->draw, action_words(first).text);
    return message("mesh%d", first->event->draw);
}

Message material_in(const Writer *writer, const Dialect *dialect, const char *mesh,
                    const Action *action)
{
    if (!action_fact(writer->before, action, "slot").text[0])
        return message("%s.material", mesh);
    return message("%s.material%s[%.0f]", mesh, dialect->material_list,
                   action_number(writer->before, action, "slot"));
}

void write_own_discard(Writer *writer, float cutoff)
{
    write_line(writer, "// At the end of its fragment shader (your output may have another name):");
    write_line(writer, "if (gl_FragColor.a < %.2f) discard;", cutoff);
    writer->last_mesh = 0; /* so that JavaScript follows only after a comment */
}

/* An offset would move both surfaces, if they had one material. */
static bool needs_own_material(const Writer *writer, Changed draw)
{
    long material = draw.new->depth_offset ? material_of(writer->before, draw.old) : 0;
    FOR_EACH_ACTION (action, writer->after)
        if (material && action->summary.pixels > 0 && !action->depth_offset &&
            material_of(writer->before, action) == material)
            return true;
    return false;
}

static bool has_earlier_twin(const Writer *writer, const Changed *draws, int at)
{
    long material = material_of(writer->before, draws[at].old);
    for (int i = at - 1; i >= 0 && material; i--)
        if (material_of(writer->before, draws[i].old) == material)
            return true;
    return false;
}

static void write_materials(Writer *writer, const Dialect *dialect)
{
    Changed *draws = changed_draws(writer);
    for (int i = 0, listed = 0; i < arrlen(draws); i++) {
        bool needs_copy = needs_own_material(writer, draws[i]);
        if (!needs_copy && has_earlier_twin(writer, draws, i))
            continue;

        /* Half of the room is kept for the order. */
        bool is_full = strlen(writer->code.text) > sizeof writer->code.text / 2;
        if (listed == MOST_OBJECTS_LISTED || is_full) {
            write_line(writer,
                       "// Do the same for the materials of the other objects of this kind.");
            break;
        }
        listed++;
        Message mesh = introduce_mesh(writer, dialect, draws[i].old);
        Message material = material_in(writer, dialect, mesh.text, draws[i].old);
        if (needs_copy)
            write_line(writer, "%s = %s.clone(); // Other objects share it.", material.text,
                       material.text);
        dialect->write_material(writer, material.text, draws[i]);
    }
    arrfree(draws);
}

void write_settings(Writer *writer, const Dialect *dialect)
{
    if (!writer->before->has_depth && writer->after->has_depth)
        write_line(writer, "// %s",
                   writer->before->pass->traits & IS_OFFSCREEN ? dialect->offscreen_depth
                                                               : dialect->screen_depth);
    write_materials(writer, dialect);
    const Change *order = change_named(writer->fix->changes, "reorder");
    if (order)
        dialect->write_order(writer, order);
}
