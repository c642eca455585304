#include "app/options.h"

#include "app/files.h"
#include "app/settings.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

Options options;

static const Choice apis[] = {{"auto", API_AUTO}, {"es", API_ES}, {"gl", API_GL}, {0}};

/* Parsed like controls, but no part of the picture's state. The toggles need no value. */
static const Control plain_options[] = {
    {"api", CHOICE(&options.api, apis)},     {"bench", INTEGER(&options.bench, 1, 1e6f, 1)},
    {"calls", TOGGLE(&options.calls)},       {"report", TOGGLE(&options.report)},
    {"controls", TOGGLE(&options.controls)}, {"help", TOGGLE(&options.help)},
    {"version", TOGGLE(&options.version)},   {"json", TOGGLE(&options.json)},
};

/* Two whole numbers with one of the separators between them. */
static bool parse_pair(const char *text, const char *separators, int *first, int *second)
{
    char *end;
    long a = isdigit((unsigned char)*text) ? strtol(text, &end, 10) : -1;
    if (a < 0 || !*end || !strchr(separators, *end))
        return false;
    text = end + 1 + (end[1] == ' ');
    long b = isdigit((unsigned char)*text) ? strtol(text, &end, 10) : -1;
    if (b < 0 || *end || a > INT_MAX || b > INT_MAX)
        return false;
    *first = (int)a;
    *second = (int)b;
    return true;
}

static bool set_size(const char *value, Message *error)
{
    options.size_given = true;
    return (parse_pair(value, "xX", &options.width, &options.height) &&
            min_int(options.width, options.height) >= 1 &&
            max_int(options.width, options.height) <= MAX_PICTURE_SIDE) ||
           fail(error, "'%s' is not valid; expected WxH, such as 800x600, with sides in 1..%d",
                printable(value).text, MAX_PICTURE_SIDE);
}

static bool set_probe(const char *value, Message *error)
{
    options.probe = true;
    return parse_pair(value, ",", &options.probe_x, &options.probe_y) ||
           fail(error, "'%s' is not valid; expected X,Y in whole pixels from 0,0 at the top left",
                printable(value).text);
}

static bool set_screenshot(const char *value, Message *error)
{
    options.screenshot = value;
    return file_has_extension(value, ".png") ||
           fail(error, "'%s' must end in .png, the only format written", printable(value).text);
}

static bool set_shaders(const char *value, Message *error)
{
    (void)error;
    options.shaders = value;
    return true;
}

typedef bool (*Setter)(const char *value, Message *error);

static Setter setter_named(const char *name)
{
    static const struct {
        const char *name;
        Setter set;
    } setters[] = {
        {"size", set_size},
        {"probe", set_probe},
        {"screenshot", set_screenshot},
        {"shaders", set_shaders},
    };
    for (int i = 0; i < COUNT(setters); i++)
        if (strcmp(name, setters[i].name) == 0)
            return setters[i].set;
    return NULL;
}

static const Control *plain_option_named(const char *name)
{
    for (int i = 0; i < COUNT(plain_options); i++)
        if (strcmp(name, plain_options[i].name) == 0)
            return &plain_options[i];
    return NULL;
}

static bool set_option(const char *name, const char *value, Message *error)
{
    Setter setter = setter_named(name);
    const Control *control = control_named(name) ? control_named(name) : plain_option_named(name);
    if (!setter && !control)
        return fail(error, "unknown option --%s; --help lists this demo's options",
                    printable(name).text);
    if (!value || !*value)
        return fail(error, "--%s needs a value%s%s", name, control ? ": " : "",
                    control ? value_range(control).text : "");

    if (control && is_file(control))
        files_choose(control, value);
    else if (!(setter ? setter(value, error) : value_parse(control, value, error)))
        return fail(error, "--%s: %s", name, error->text);
    return true;
}

static bool set_all(int count, const char *const *arguments, Message *error)
{
    for (int i = 1; i < count; i++) {
        const char *argument = strcmp(arguments[i], "-h") == 0 ? "--help" : arguments[i];
        if (strncmp(argument, "--", 2) != 0)
            return fail(error, "unexpected '%s'; options look like --name value (see --help)",
                        printable(argument).text);
        const char *value = strchr(argument, '=');
        Message name = message("%.*s", (int)strcspn(argument + 2, "="), argument + 2);

        const Control *plain = plain_option_named(name.text);
        if (value)
            value++;
        else if (plain && plain->kind == CONTROL_TOGGLE)
            value = "on";
        else if (i + 1 < count && strncmp(arguments[i + 1], "--", 2) != 0)
            value = arguments[++i];
        if (!set_option(name.text, value, error))
            return false;
    }
    return true;
}

bool options_want_frame(void)
{
    return options.screenshot || options.calls || options.probe || options.report || options.bench;
}

bool options_parse(int count, const char *const *arguments, Message *error)
{
    options = (Options){.program = count > 0 ? arguments[0] : demo_name,
                        .width = DEFAULT_WIDTH,
                        .height = DEFAULT_HEIGHT};

    /* Twice: the first time finds the step, and the second lays everything else over it. */
    if (!set_all(count, arguments, error))
        return false;
    Snapshot of_step = settings_of_step(settings.step);
    settings_restore(&of_step);
    set_all(count, arguments, error);

    if (options.probe && (options.probe_x >= options.width || options.probe_y >= options.height))
        return fail(error, "--probe: %d,%d is outside the picture, which ends at %d,%d",
                    options.probe_x, options.probe_y, options.width - 1, options.height - 1);
    if (options.json && !options_want_frame() && !options.controls && !options.help &&
        !options.version)
        return fail(error, "--json needs --calls, --probe, --report, --bench or --controls");
    return settings_allowed(error);
}
