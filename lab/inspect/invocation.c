#include "lab/inspect/invocation.h"

#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_PATIENCE = 20 };

const char usage[] =
    "Usage: blendlab-inspect PAGE|ADDRESS|PROGRAM|CAPTURE [option]... [-- the program's own "
    "arguments]\n"
    "\n"
    "Watches a WebGL page or an OpenGL program for a few seconds, and explains its worst frame.\n"
    "\n"
    "  --frame N       capture this frame, counted from 1\n"
    "  --on-key        capture when you press F9 in its window, or Enter here\n"
    "  --canvas WHICH  look only at this canvas or window: its number from 1, or a CSS selector\n"
    "  --size WxH      the size of the browser's window (1280x720)\n"
    "  --wait SECONDS  how long to wait for a frame (20)\n"
    "  --save FILE     keep the capture; name that file in place of a page to open it again\n"
    "  --strict        print the report, and exit with 1 unless the verdict is clean\n"
    "\n"
    "With --report, --probe X,Y, --calls or --screenshot FILE.png it prints and exits, and --json "
    "suits those.\n"
    "Without them it opens a window. blendlab-frame --help lists the other options, such as --fix "
    "on and --pass N.\n";

static bool is_one_of(const char *name, const char *const *names, int count)
{
    for (int i = 0; i < count; i++)
        if (strcmp(name, names[i]) == 0)
            return true;
    return false;
}

static bool takes_value(const char *name)
{
    static const char *const flags[] = {"report", "calls",  "json", "controls",
                                        "strict", "on-key", "help", "version"};
    return !is_one_of(name, flags, COUNT(flags));
}

static bool parse_count(const char *name, const char *value, int *count, Message *error)
{
    enum { MOST_DIGITS = 9 };
    size_t digits = strspn(value, "0123456789");
    *count =
        digits > 0 && digits <= MOST_DIGITS && !value[digits] ? (int)strtol(value, NULL, 10) : 0;
    return *count > 0 || fail(error, "--%s: '%s' is not valid; expected a whole number from 1",
                              name, printable(value).text);
}

static bool *flag_named(Invocation *invocation, const char *name)
{
    const struct {
        const char *name;
        bool *place;
    } flags[] = {{"strict", &invocation->strict},
                 {"on-key", &invocation->on_key},
                 {"help", &invocation->help},
                 {"version", &invocation->version}};
    for (int i = 0; i < COUNT(flags); i++)
        if (strcmp(name, flags[i].name) == 0)
            return flags[i].place;
    return NULL;
}

static bool set_value(Invocation *invocation, const char *name, const char *value, Message *error)
{
    if (!value || !*value)
        return fail(error, "--%s needs a value", name);
    if (strcmp(name, "frame") == 0)
        return parse_count(name, value, &invocation->frame, error);
    if (strcmp(name, "wait") == 0)
        return parse_count(name, value, &invocation->patience, error);
    if (strcmp(name, "capture") == 0)
        return fail(error, "--capture is not needed here; name the file by itself");
    *(strcmp(name, "save") == 0 ? &invocation->save : &invocation->canvas) = value;
    return true;
}

/* Takes one option, with the next argument if that is its value. */
static bool parse_option(Invocation *invocation, const char *const *arguments, int count, int *at,
                         Message *error)
{
    static const char *const with_values[] = {"frame", "wait", "save", "canvas", "capture"};
    const char *option = strcmp(arguments[*at], "-h") == 0 ? "--help" : arguments[*at];
    Message name = message("%.*s", (int)strcspn(option + 2, "="), option + 2);
    const char *joined = strchr(option, '='), *next = NULL;
    if (!joined && takes_value(name.text) && *at + 1 < count &&
        strncmp(arguments[*at + 1], "--", 2) != 0)
        next = arguments[++*at];

    if (is_one_of(name.text, with_values, COUNT(with_values)))
        return set_value(invocation, name.text, joined ? joined + 1 : next, error);
    bool *flag = flag_named(invocation, name.text);
    if (flag) {
        *flag = true;
        return !joined || fail(error, "--%s takes no value", name.text);
    }
    arrput(invocation->lab_arguments, option);
    if (next)
        arrput(invocation->lab_arguments, next);
    return true;
}

bool invocation_parse(Invocation *invocation, int count, const char *const *arguments,
                      Message *error)
{
    *invocation = (Invocation){.patience = DEFAULT_PATIENCE};
    arrput(invocation->lab_arguments, "blendlab-frame");
    int at = 1;
    for (; at < count && strcmp(arguments[at], "--") != 0; at++) {
        if (strncmp(arguments[at], "--", 2) == 0 || strcmp(arguments[at], "-h") == 0) {
            if (!parse_option(invocation, arguments, count, &at, error))
                return false;
        } else if (invocation->target) {
            return fail(error, "unexpected '%s'; a program's own arguments follow --",
                        printable(arguments[at]).text);
        } else {
            invocation->target = arguments[at];
        }
    }
    for (at++; at < count; at++)
        arrput(invocation->own_arguments, arguments[at]);
    if (invocation->frame && invocation->on_key)
        return fail(error, "--frame and --on-key each choose the frame, so give only one of them");
    return invocation->target || invocation->help || invocation->version ||
           fail(error, "name a page, an address or a program; see --help");
}

void invocation_free(Invocation *invocation)
{
    arrfree(invocation->lab_arguments);
    arrfree(invocation->own_arguments);
}
