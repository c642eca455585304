#include "inspector/fixes/code.h"

#include "inspector/fixes/recipes.h"
#include "inspector/fixes/settings.h"

#include <stb_ds.h>
#include <string.h>

/* A library cannot set what it did not draw. */
static bool library_drew_all(const Writer *writer)
{
    const Change *changes = writer->fix->changes;
    for (int i = 0; i < arrlen(changes); i++)
        for (int k = 0; k < arrlen(changes[i].events); k++)
            if (!writer->before->pass->events[changes[i].events[k]].object)
                return false;
    return true;
}

static void write_split(Writer *writer)
{
    const Fix *fix = writer->fix;
    write_line(writer, "// %s, so no order of draws and no setting %s.",
               fix->overlaps_itself ? "The object overlaps itself" : "The surfaces cross",
               fix->changes ? "fixes the rest" : "helps");
    write_line(writer,
               "// Cut %s into parts that can be sorted, or use order-independent transparency "
               "(the oit lesson).",
               fix->overlaps_itself ? "it" : "them");
}

static void write_changes(Writer *writer)
{
    const Remedy *remedy = writer->fix->remedy;
    const Dialect *dialect = writer->library == LIBRARY_THREE ? &three_dialect : &babylon_dialect;
    bool has_settings = sorts_by_itself(writer->library) && library_drew_all(writer);
    bool adds_depth_buffer = change_named(writer->fix->changes, "depth-buffer");
    if (has_settings && (adds_depth_buffer || !(remedy && remedy->code)))
        write_settings(writer, dialect);
    else
        write_recipes(writer, writer->library == LIBRARY_P5 ? p5_recipe : gl_recipe);
}

Code fix_code(const Script *script, const Fix *fix, Syntax syntax)
{
    /* What a library does by itself counts as done before, and so is not written. */
    Script before = script_copy(script), after = script_copy(script);
    for (int i = 0; i < arrlen(fix->changes); i++)
        if (fix->changes[i].is_implied)
            fix->changes[i].apply(&fix->changes[i], &before);
    changes_apply(fix->changes, &after);

    Writer writer = {.before = &before,
                     .after = &after,
                     .fix = fix,
                     .library = library_of(script),
                     .syntax = syntax};
    write_changes(&writer);
    if (fix->needs_split)
        write_split(&writer);
    script_free(&before);
    script_free(&after);
    return writer.code;
}
