#include "app/share.h"

#include "app/files.h"
#include "app/options.h"
#include "app/settings.h"
#include "load/system.h"

#include <ctype.h>
#include <stb_ds.h>
#include <string.h>

typedef struct {
    char *text; /* an stb_ds array */
    bool is_query;
} Writer;

static void put(Writer *writer, const char *text)
{
    for (; *text; text++)
        arrput(writer->text, *text);
}

static void put_for_shell(Writer *writer, const char *word)
{
    bool plain = true;
    for (const char *c = word; *c; c++)
        plain = plain && (isalnum((unsigned char)*c) || strchr("_-.,+", *c) ||
                          strchr(system_separators, *c));
    put(writer, plain ? "" : system_quote);
    for (const char *c = word; *c; c++) /* a name on Windows cannot hold its quote */
        put(writer, *c == *system_quote ? "'\\''" : (char[]){*c, '\0'});
    put(writer, plain ? "" : system_quote);
}

static void put_option(Writer *writer, const char *name, const char *value)
{
    if (writer->is_query) { /* names and values are ours, and need no escaping */
        put(writer, message("%s%s=%s", arrlen(writer->text) ? "&" : "", name, value).text);
        return;
    }
    put(writer, message(" --%s%c", name, strncmp(value, "--", 2) == 0 ? '=' : ' ').text);
    put_for_shell(writer, value);
}

/* The caption is part of what is shared, so this lists the changes from the step that is showing.
 */
static char *share(int width, int height, bool is_query)
{
    Writer writer = {.is_query = is_query};
    if (!is_query)
        put_for_shell(&writer, options.program);

    Snapshot base = settings_of_step(settings.step);
    ptrdiff_t step = control_named("step") - controls;
    base.values[step] = settings_defaults()->values[step];
    if (is_query && settings_playing()) /* an address cannot keep up with the clock */
        base.values[control_named("time") - controls] = value_get(control_named("time"));

    for (const Control *control = controls; control < controls + control_count; control++) {
        if (is_file(control) && file_in_use(control) && !is_query)
            put_option(&writer, control->name, file_in_use(control));
        if (!value_equal(value_get(control), base.values[control - controls]))
            put_option(&writer, control->name, value_text(control).text);
    }
    if (width && (is_query || width != DEFAULT_WIDTH || height != DEFAULT_HEIGHT))
        put_option(&writer, "size", message("%dx%d", width, height).text);
    if (options.shaders)
        put_option(&writer, "shaders", options.shaders);
    if (options.api != API_AUTO)
        put_option(&writer, "api", options.api == API_ES ? "es" : "gl");

    char *text = copy_text(writer.text ? writer.text : "", arrlenu(writer.text));
    arrfree(writer.text);
    return text;
}

char *share_command(int width, int height)
{
    return share(width, height, false);
}

char *share_query(int width, int height)
{
    return share(width, height, true);
}
