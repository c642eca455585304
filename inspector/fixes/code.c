#include "inspector/fixes/code.h"

#include "inspector/fixes/writer.h"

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
    write_line(writer, "// %s, so no %sorder of draws and no %ssetting helps.",
               writer->fix->overlaps_itself ? "The object overlaps itself" : "The surfaces cross",
               writer->fix->changes ? "further " : "", writer->fix->changes ? "further " : "");
    write_line(writer,
               "// Cut %s into parts that can be sorted, or use order-independent transparency "
               "(the oit lesson).",
               writer->fix->overlaps_itself ? "it" : "them");
}

Code fix_code(const Script *script, const Fix *fix, Syntax syntax)
{
    Script after = script_copy(script);
    changes_apply(fix->changes, &after);
    Writer writer = {.before = script,
                     .after = &after,
                     .fix = fix,
                     .library = library_of(script),
                     .syntax = syntax};
    bool has_own_code = fix->remedy && fix->remedy->code;
    if (sorts_by_itself(writer.library) && library_drew_all(&writer) && !has_own_code)
        write_settings(&writer,
                       writer.library == LIBRARY_THREE ? &three_dialect : &babylon_dialect);
    else
        write_gl(&writer);
    if (fix->needs_split)
        write_split(&writer);
    script_free(&after);
    return writer.code;
}
