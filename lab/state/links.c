#include "lab/state/links.h"

#include "lab/system/system.h"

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
    if (writer->is_query) {
        put(writer, message("%s%s=", arrlen(writer->text) ? "&" : "", name).text);
        for (const unsigned char *c = (const unsigned char *)value; *c; c++)
            put(writer, message(isalnum(*c) || strchr("_-.,=", *c) ? "%c" : "%%%02X", *c).text);
        return;
    }
    put(writer, message(" --%s%c", name, strncmp(value, "--", 2) == 0 ? '=' : ' ').text);
    put_for_shell(writer, value);
}

/* The caption is part of what is shared, so this lists the changes from the current step. */
static char *write_link(const Settings *settings, const Options *options, int width, int height,
                        bool is_query)
{
    Writer writer = {.is_query = is_query};
    if (!is_query)
        put_for_shell(&writer, options->program);

    FOR_EACH_CONTROL (control, settings) {
        const Snapshot *base =
            control->flags & IS_STEP ? &settings->defaults : &settings->steps[settings->step - 1];
        if (control->flags & IS_TIME && is_query && settings_playing(settings))
            continue; /* an address cannot keep up with the clock */
        if (settings_file(settings, control) && !is_query)
            put_option(&writer, control->name, settings_file(settings, control));
        bool chosen_step = control->flags & IS_STEP && settings->step_was_chosen && is_query;
        if (chosen_step ||
            !value_equal(value_get(control), base->values[control_index(settings, control)]))
            put_option(&writer, control->name, value_text(control).text);
    }
    if (settings->compare.text[0])
        put_option(&writer, "compare", settings->compare.text);
    if (width && (is_query || width != DEFAULT_WIDTH || height != DEFAULT_HEIGHT))
        put_option(&writer, "size", message("%dx%d", width, height).text);
    if (options->shaders)
        put_option(&writer, "shaders", options->shaders);
    if (options->api != API_AUTO)
        put_option(&writer, "api", options->api == API_ES ? "es" : "gl");

    char *text = copy_text(writer.text ? writer.text : "", arrlenu(writer.text));
    arrfree(writer.text);
    return text;
}

char *link_as_command(const Settings *settings, const Options *options, int width, int height)
{
    return write_link(settings, options, width, height, false);
}

char *link_as_query(const Settings *settings, const Options *options, int width, int height)
{
    return write_link(settings, options, width, height, true);
}
