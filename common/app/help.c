#include "app/help.h"

#include "app/options.h"
#include "app/print.h"
#include "app/settings.h"

#include <stdio.h>
#include <string.h>

const KeyHelp key_help[] = {
    {"1-9, N", "go to a step, next step"},
    {"a letter", "change the control that shows it"},
    {"F, X", "select the next row, change it"},
    {"Shift", "makes any of those go backwards"},
    {"drag, arrows", "turn the scene"},
    {"wheel, PgUp/Dn", "zoom"},
    {"Space, click", "play or pause"},
    {"I, right click", "inspect a pixel; a click pins it"},
    {"V", "next view"},
    {"J, K", "one draw back, one on"},
    {"R", "reset this step"},
    {"P", "save a screenshot"},
    {"U", "share this state"},
    {"M, H", "show or hide the panel, this help"},
    {"Esc", "quit"},
    {0},
};

static const char other_options[] =
    "  --size WxH          The picture's size; the panel is extra (default 800x600)\n"
    "  --api auto|es|gl    OpenGL ES, or desktop OpenGL where there is none (default auto)\n"
    "  --shaders DIR       Read shaders from DIR, and again whenever they are saved\n"
    "\n"
    "These print or write and then exit. They need no display, and can be combined:\n"
    "  --screenshot F.png  Write the picture\n"
    "  --calls             The frame's GL calls\n"
    "  --probe X,Y         That pixel's history; 0,0 is the top left\n"
    "  --report            How the frame differs from the exact picture, and why\n"
    "  --bench N           Timings of N frames\n"
    "  --controls          This demo's controls and steps\n"
    "  --json              Print JSON instead of text\n"
    "  --help, --version\n";

static Message default_text(const Control *control)
{
    if (is_file(control))
        return message("built in");
    Value chosen = value_get(control);
    value_set(control, settings_defaults()->values[control - controls]);
    Message text = value_text(control);
    value_set(control, chosen);
    return text;
}

/* Breaks a long list of values after a bar. */
static void print_range(const char *range, int column)
{
    for (int length; *range; range += length) {
        length = (int)strcspn(range, "|");
        length += range[length] == '|';
        if (column + length > 96)
            column = printf("\n%10s", "") - 1;
        column += printf("%.*s", length, range);
    }
}

static void print_list(int first, int end)
{
    for (const Control *control = controls + first; control < controls + end; control++) {
        print_range(value_range(control).text, printf("  --%s ", control->name));
        printf("\n        %s (default %s", control->help, default_text(control).text);
        if (control->key)
            printf("; key %c", control->key);
        puts(")");
    }
}

static void print_steps(void)
{
    puts("\nSteps:");
    for (int i = 0; i < demo.step_count; i++)
        printf("  %d. %s\n", i + 1, demo.steps[i].caption);
}

void print_help(void)
{
    printf("%s\n\nUsage: blendlab-%s [--option value]...\n\nThis demo's controls:\n", demo.title,
           demo_name);
    print_list(0, demo.control_count);
    puts("\nIn every demo:");
    print_list(demo.control_count, control_count);
    printf("%s\nIn the window:\n", other_options);
    for (const KeyHelp *help = key_help; help->keys; help++)
        printf("  %-20s%s\n", help->keys, help->action);
    print_steps();
}

static void print_control_json(const Control *control)
{
    static const char *const kinds[] = {"toggle", "choice", "number", "integer",
                                        "vector", "color",  "file",   "file"};
    printf("{\"name\":\"%s\",\"kind\":\"%s\",\"key\":%s,\"help\":", control->name,
           kinds[control->kind], control->key ? message("\"%c\"", control->key).text : "null");
    print_quoted(control->help);
    printf(",\"default\":\"%s\",\"range\":\"%s\"", default_text(control).text,
           value_range(control).text);
    if (control->max > control->min)
        printf(",\"min\":%s,\"max\":%s", number_text(control->min).text,
               number_text(control->max).text);
    if (control->kind == CONTROL_TOGGLE)
        printf(",\"values\":[\"on\",\"off\"]");
    for (const Choice *choice = control->choices; choice && choice->name; choice++)
        printf("%s\"%s\"%s", choice == control->choices ? ",\"values\":[" : ",", choice->name,
               choice[1].name ? "" : "]");
    putchar('}');
}

static void print_list_json(const char *name, int first, int end)
{
    printf(",\"%s\":[", name);
    for (int i = first; i < end; i++) {
        fputs(i > first ? "," : "", stdout);
        print_control_json(&controls[i]);
    }
    putchar(']');
}

void print_controls(void)
{
    if (!options.json) {
        print_list(0, demo.control_count);
        print_steps();
        return;
    }
    printf("{\"demo\":\"%s\",\"title\":", demo_name);
    print_quoted(demo.title);
    print_list_json("controls", 0, demo.control_count);
    print_list_json("shared_controls", demo.control_count, control_count);
    printf(",\"steps\":[");
    for (int i = 0; i < demo.step_count; i++) {
        printf("%s{\"caption\":", i ? "," : "");
        print_quoted(demo.steps[i].caption);
        printf(",\"settings\":\"%s\"}", demo.steps[i].settings);
    }
    puts("]}");
}
