#include "lab/cli/help.h"

#include "lab/system/json_writer.h"
#include "lab/viewer/input.h"

#include <stdio.h>
#include <string.h>

static const char other_options[] =
    "  --size WxH          The picture's size; the panel is extra (default 800x600)\n"
    "  --api auto|es|gl    OpenGL ES, or desktop OpenGL where there is none (default auto)\n"
    "  --shaders DIR       Read shaders from DIR, and again whenever they are saved\n"
    "  --compare SETTINGS  Split the picture, with these on the right: \"view=exact\", \"step=4\"\n"
    "\n"
    "These print or write and then exit. They need no display, and can be combined:\n"
    "  --screenshot F.png  Write the picture\n"
    "    --annotate on     with the caption, the legend and the --probe under it\n"
    "    --frames N        as F-001.png and on, 1/30 s apart\n"
    "    --turn DEG        turning this far over those frames\n"
    "  --expect F.png      Exit with 1 if the picture differs from that one\n"
    "  --calls             The frame's GL calls\n"
    "  --probe X,Y         That pixel's history; 0,0 is the top left\n"
    "  --report            How the frame differs from the exact picture, and why\n"
    "  --bench N           Timings of N frames\n"
    "  --controls          This demo's controls and steps\n"
    "  --json              Print JSON instead of text\n"
    "  --help, --version\n";

static Message default_text(const Settings *settings, const Control *control)
{
    if (is_file(control))
        return message("built in");
    Value chosen = value_get(control);
    value_set(control, settings->defaults.values[control_index(settings, control)]);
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

static void print_list(const Settings *settings, unsigned added_by_lab)
{
    FOR_EACH_CONTROL (control, settings) {
        if ((control->flags & ADDED_BY_LAB) != added_by_lab)
            continue;
        print_range(value_range(control).text, printf("  --%s ", control->name));
        printf("\n        %s (default %s", control->help, default_text(settings, control).text);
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

void print_help(const Settings *settings)
{
    printf("%s\n\nUsage: blendlab-%s [--option value]...\n\nThis demo's controls:\n", demo.title,
           demo_name);
    print_list(settings, 0);
    puts("\nIn every demo:");
    print_list(settings, ADDED_BY_LAB);
    printf("%s\nIn the window:\n", other_options);
    for (const KeyHelp *help = key_help_for(settings); help->keys; help++)
        printf("  %-20s%s\n", help->keys, help->action);
    print_steps();
}

void print_controls(const Settings *settings)
{
    print_list(settings, 0);
    print_steps();
}

static void put_control(JsonWriter *json, const Settings *settings, const Control *control)
{
    json_open(json, NULL, '{');
    control_describe(json, control);
    json_put_text(json, "default", default_text(settings, control).text);
    json_close(json, '}');
}

void print_controls_json(const Settings *settings)
{
    JsonWriter json = {0};
    json_open(&json, NULL, '{');
    json_put_text(&json, "demo", demo_name);
    json_put_text(&json, "title", demo.title);
    json_put_bool(&json, "animated", demo.clock != CLOCK_NONE);
    json_open(&json, "controls", '[');
    for (int i = 0; i < demo.control_count; i++)
        put_control(&json, settings, &settings->controls[i]);
    json_close(&json, ']');
    json_open(&json, "shared_controls", '[');
    for (int i = demo.control_count; i < settings->control_count; i++)
        put_control(&json, settings, &settings->controls[i]);
    json_close(&json, ']');
    json_open(&json, "steps", '[');
    for (int i = 0; i < demo.step_count; i++) {
        json_open(&json, NULL, '{');
        json_put_text(&json, "caption", demo.steps[i].caption);
        json_put_text(&json, "settings", demo.steps[i].settings);
        json_close(&json, '}');
    }
    json_close(&json, ']');
    json_close(&json, '}');
    json_print(&json);
}
