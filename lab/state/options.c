#include "lab/state/options.h"

#include "lab/system/file.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const Choice apis[] = {{"auto", API_AUTO}, {"es", API_ES}, {"gl", API_GL}, {0}};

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

static bool set_size(Options *options, const char *value, Message *error)
{
    options->size_given = true;
    return (parse_pair(value, "xX", &options->width, &options->height) &&
            min_int(options->width, options->height) >= 1 &&
            max_int(options->width, options->height) <= MAX_PICTURE_SIDE) ||
           fail(error, "'%s' is not valid; expected WxH, such as 800x600, with sides in 1..%d",
                printable(value).text, MAX_PICTURE_SIDE);
}

static bool set_probe(Options *options, const char *value, Message *error)
{
    options->probe = true;
    return parse_pair(value, ",", &options->probe_x, &options->probe_y) ||
           fail(error, "'%s' is not valid; expected X,Y in whole pixels from 0,0 at the top left",
                printable(value).text);
}

static bool set_screenshot(Options *options, const char *value, Message *error)
{
    options->screenshot = value;
    return file_has_extension(value, ".png") ||
           fail(error, "'%s' must end in .png, the only format written", printable(value).text);
}

/* An option is read as a control is, or by a function of its own, or is kept as it was typed. */
typedef struct {
    Control control;
    bool (*set)(Options *options, const char *value, Message *error);
    const char **text;
} Option;

/* Its control has no name if there is no such option. */
static Option option_named(Options *o, const Settings *settings, const char *name)
{
    const Option all[] = {
        {.control = {"api", CHOICE(&o->api, apis)}},
        {.control = {"bench", INTEGER(&o->bench, 1, 1e6f, 1)}},
        {.control = {"frames", INTEGER(&o->frames, 1, 9999, 1)}},
        {.control = {"turn", NUMBER(&o->turn, -3600, 3600, 1)}},
        {.control = {"annotate", TOGGLE(&o->annotate)}},
        {.control.name = "compare", .text = &o->compare},
        {.control.name = "expect", .text = &o->expect},
        {.control = {"calls", TOGGLE(&o->calls)}},
        {.control = {"report", TOGGLE(&o->report)}},
        {.control = {"controls", TOGGLE(&o->controls)}},
        {.control = {"help", TOGGLE(&o->help)}},
        {.control = {"version", TOGGLE(&o->version)}},
        {.control = {"json", TOGGLE(&o->json)}},
        {.control.name = "size", .set = set_size},
        {.control.name = "probe", .set = set_probe},
        {.control.name = "screenshot", .set = set_screenshot},
        {.control.name = "shaders", .text = &o->shaders},
    };
    if (control_named(settings, name))
        return (Option){.control = *control_named(settings, name)};
    for (int i = 0; i < COUNT(all); i++)
        if (strcmp(name, all[i].control.name) == 0)
            return all[i];
    return (Option){0};
}

static bool set_option(Options *options, Settings *settings, const Option *option,
                       const char *value, Message *error)
{
    const Control *control = &option->control;
    bool like_a_control = !option->set && !option->text;
    if (!value || !*value)
        return fail(error, "--%s needs a value%s%s", control->name, like_a_control ? ": " : "",
                    like_a_control ? value_range(control).text : "");
    settings->step_was_chosen |= control->flags & IS_STEP;
    options->syntax_given |= strcmp(control->name, "syntax") == 0;
    if (option->text)
        *option->text = value;
    else if (is_file(control))
        settings_choose_file(settings, control_named(settings, control->name), value);
    else if (!(option->set ? option->set(options, value, error)
                           : value_parse(control, value, error)))
        return fail(error, "--%s: %s", control->name, error->text);
    return true;
}

static bool set_all(Options *options, Settings *settings, int count, const char *const *arguments,
                    Message *error)
{
    for (int i = 1; i < count; i++) {
        const char *argument = strcmp(arguments[i], "-h") == 0 ? "--help" : arguments[i];
        if (strncmp(argument, "--", 2) != 0)
            return fail(error, "unexpected '%s'; options look like --name value (see --help)",
                        printable(argument).text);
        Message name = message("%.*s", (int)strcspn(argument + 2, "="), argument + 2);
        Option option = option_named(options, settings, name.text);
        if (!option.control.name)
            return fail(error, "unknown option --%s; --help lists this demo's options",
                        printable(name.text).text);

        const char *value = strchr(argument, '=');
        if (value)
            value++;
        else if (option.control.kind == CONTROL_TOGGLE && option.control.toggle &&
                 !control_named(settings, name.text) && strcmp(name.text, "annotate") != 0)
            value = "on"; /* --report and its like need no value */
        else if (i + 1 < count && strncmp(arguments[i + 1], "--", 2) != 0)
            value = arguments[++i];
        if (!set_option(options, settings, &option, value, error))
            return false;
    }
    return true;
}

bool options_know(const Settings *settings, const char *name)
{
    return option_named(&(Options){0}, settings, name).control.name;
}

static bool set_comparison(Settings *settings, const char *text, Message *error)
{
    Snapshot before = settings_save(settings);
    settings->compare = message("%s", text ? text : "");
    bool valid = settings_lay_over(settings, settings->compare.text, error);
    settings_restore(settings, &before);
    return valid || fail(error, "--compare: %s", error->text);
}

bool options_want_frame(const Options *o)
{
    return o->screenshot || o->expect || o->calls || o->probe || o->report || o->bench;
}

bool options_allow_api(const Options *options, GlApi api)
{
    return options->api != (api == GL_API_DESKTOP ? API_ES : API_GL);
}

bool options_parse(Options *o, Settings *settings, int count, const char *const *arguments,
                   Message *error)
{
    *o = (Options){.program = count > 0 ? arguments[0] : demo_name,
                   .width = DEFAULT_WIDTH,
                   .height = DEFAULT_HEIGHT};

    /* Twice: the first time finds the step, and the second lays everything else over it. */
    if (!set_all(o, settings, count, arguments, error))
        return false;
    settings_restore(settings, &settings->steps[settings->step - 1]);
    set_all(o, settings, count, arguments, error);

    if (o->probe && !settings_take_capture(settings) &&
        (o->probe_x >= o->width || o->probe_y >= o->height))
        return fail(error, "--probe: %d,%d is outside the picture, which ends at %d,%d", o->probe_x,
                    o->probe_y, o->width - 1, o->height - 1);
    if (o->json && !options_want_frame(o) && !o->controls && !o->help && !o->version)
        return fail(error, "--json needs --calls, --probe, --report, --bench or --controls");
    if ((o->frames || o->annotate) && !o->screenshot && !o->controls)
        return fail(error, "--%s needs --screenshot NAME.png", o->frames ? "frames" : "annotate");
    if (o->turn != 0 && !o->frames)
        return fail(error, "--turn needs --frames N");
    return factors_allowed(error) && set_comparison(settings, o->compare, error);
}
