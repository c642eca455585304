#include "lab/state/settings.h"

#include <stdlib.h>
#include <string.h>

static const Choice pages[] = {
    {"off", PAGE_OFF}, {"white", PAGE_WHITE}, {"checker", PAGE_CHECKER}, {0}};

static const Choice pages_of_capture[] = {
    {"own", PAGE_OWN}, {"off", PAGE_OFF}, {"white", PAGE_WHITE}, {"checker", PAGE_CHECKER}, {0}};

static const Choice views[] = {
    {"color", VIEW_COLOR},
    {"alpha", VIEW_ALPHA},
    {"depth", VIEW_DEPTH},
    {"layers", VIEW_LAYERS},
    {"exact", VIEW_EXACT},
    {"error", VIEW_ERROR},
    {0},
};

static const Choice syntaxes[] = {{"c", SYNTAX_C}, {"js", SYNTAX_JS}, {0}};

const Control *control_named(const Settings *settings, const char *name)
{
    FOR_EACH_CONTROL (control, settings)
        if (strcmp(control->name, name) == 0)
            return control;
    return NULL;
}

const Control *control_with_key(const Settings *settings, int key)
{
    FOR_EACH_CONTROL (control, settings)
        if (control->key == key)
            return control;
    return NULL;
}

static bool add_controls(Settings *settings, const Control *list, int count, unsigned flags,
                         Message *error)
{
    for (const Control *control = list; control < list + count; control++) {
        if (settings->control_count == MAX_CONTROLS)
            return fail(error, "the demo has too many controls");
        if (control_named(settings, control->name))
            return fail(error, "two controls are named '%s'", control->name);
        if (control->key &&
            (control_with_key(settings, control->key) || strchr("FHIJKPRUX", control->key)))
            return fail(error, "the key %c of '%s' is taken", control->key, control->name);
        settings->controls[settings->control_count] = *control;
        settings->controls[settings->control_count++].flags |= flags;
    }
    return true;
}

static bool add_lab_controls(Settings *s, Message *error)
{
    const Control added[] = {
        {"step", 'N', "Where in the lesson to start; other options override it",
         INTEGER(&s->step, 1, demo.step_count, 1), .flags = IS_STEP},
        {"yaw", 0, "Degrees the camera is turned", NUMBER(&s->camera.yaw, -36000, 36000, 5),
         .flags = IS_CAMERA},
        {"pitch", 0, "Degrees the camera is raised", NUMBER(&s->camera.pitch, -36000, 36000, 5),
         .flags = IS_CAMERA},
        {"distance", 0, "From the camera to its target",
         NUMBER(&s->camera.distance, 0.1f, camera_far_plane(&demo.camera), 1), .flags = IS_CAMERA},
        {"time", 0, "Where the animation stands, in seconds", NUMBER(&s->time, 0, 1e6f, 1),
         .flags = IS_TIME | KEEPS_STEP_WHOLE},
        {"play", 0, "Run the animation (Space)", TOGGLE(&s->play),
         .flags = IS_PLAY | KEEPS_STEP_WHOLE},
        {"view", 'V', "What the picture shows", CHOICE(&s->view, views), .flags = KEEPS_STEP_WHOLE},
        {"draws", 0, "Stop the frame after this many draws (J, K)",
         INTEGER_OR_ALL(&s->draws, 0, 1e7f, 1), .flags = IS_DRAWS},
        {"page", 0, "Show the picture as a browser would, over this page",
         CHOICE(&s->page, settings_take_capture(s) ? pages_of_capture : pages)},
        {"antialias", 0, "Smooth edges with 2x2 samples a pixel", TOGGLE(&s->antialias),
         .needs = "view=color", .flags = OUTLASTS_STEPS},
        {"measure", 0, "Show the frame's time and its wrong pixels in the panel",
         TOGGLE(&s->measure), .flags = OUTLASTS_STEPS},
        {"syntax", 0, "Spell GL calls in C or as WebGL does", CHOICE(&s->syntax, syntaxes),
         .flags = OUTLASTS_STEPS | RESPELLS_CALLS},
        {"panel", 'M', "The side panel", TOGGLE(&s->panel), .flags = OUTLASTS_STEPS},
        {"present", 0, "Full screen, with the caption in large type (F11)", TOGGLE(&s->present),
         .flags = OUTLASTS_STEPS},
        {"text-size", 0, "Scales the window's text (- and =)",
         NUMBER(&s->text_size, 0.75f, 3, 0.25f), .flags = OUTLASTS_STEPS | NEEDS_NO_REDRAW},
        {"divider", 0, "Where a comparison is split", NUMBER(&s->divider, 0, 1, 0.05f),
         .flags = OUTLASTS_STEPS | NEEDS_NO_REDRAW},
    };
    return add_controls(s, added, COUNT(added), ADDED_BY_LAB, error);
}

Snapshot settings_save(const Settings *settings)
{
    Snapshot snapshot = {0};
    for (int i = 0; i < settings->control_count; i++)
        snapshot.values[i] = value_get(&settings->controls[i]);
    return snapshot;
}

void settings_restore(Settings *settings, const Snapshot *snapshot)
{
    for (int i = 0; i < settings->control_count; i++)
        value_set(&settings->controls[i], snapshot->values[i]);
}

/* Takes the next "name=value" off the text. The control is NULL if there is none of that name. */
static bool next_pair(const Settings *settings, const char **text, const Control **control,
                      Message *value)
{
    *text += strspn(*text, " ");
    int length = (int)strcspn(*text, " "), name_length = (int)strcspn(*text, "= ");
    *control = control_named(settings, message("%.*s", name_length, *text).text);
    *value = name_length < length && *control
                 ? message("%.*s", length - name_length - 1, *text + name_length + 1)
                 : message("%.*s", length, *text);
    *text += length;
    return length > 0;
}

bool settings_apply(Settings *settings, const char *text, Message *error)
{
    const Control *control;
    for (Message value; next_pair(settings, &text, &control, &value);) {
        if (!control || is_file(control))
            return fail(error, "'%s' sets no control", printable(value.text).text);
        if (!value_parse(control, value.text, error))
            return fail(error, "%s: %s", control->name, error->text);
    }
    return true;
}

static bool work_out_steps(Settings *settings, Message *error)
{
    settings->steps = allocate((size_t)demo.step_count, sizeof *settings->steps);
    for (int i = 0; i < demo.step_count; i++) {
        settings->step = i + 1;
        if (!settings_apply(settings, demo.steps[i].settings, error) || !factors_allowed(error))
            return fail(error, "step %d: %s", i + 1, error->text);
        settings->steps[i] = settings_save(settings);
        settings_restore(settings, &settings->defaults);
    }
    return settings->step > 0 || fail(error, "one step must have the settings \"\": the defaults");
}

bool settings_start(Settings *settings, Message *error)
{
    *settings = (Settings){
        .camera = demo.camera,
        .play = demo.clock == CLOCK_PLAYING,
        .measure = demo.measured,
        .panel = true,
        .text_size = 1,
        .divider = 0.5f,
        .draws = ALL,
    };
    for (int i = demo.step_count - 1; i >= 0; i--)
        if (!demo.steps[i].settings[0])
            settings->step = i + 1;
    if (!add_controls(settings, demo.controls, demo.control_count, 0, error) ||
        !add_lab_controls(settings, error) ||
        (demo.lab_defaults && !settings_apply(settings, demo.lab_defaults, error)))
        return false;
    settings->defaults = settings_save(settings);
    return work_out_steps(settings, error);
}

bool settings_lay_over(Settings *settings, const char *text, Message *error)
{
    Snapshot before = settings_save(settings);
    const char *step = strstr(text, "step=");
    bool valid = settings_apply(settings, text, error);
    if (valid && step && (step == text || step[-1] == ' ')) {
        settings_go_to_step(settings, settings->step);
        settings_apply(settings, text, error);
    }
    FOR_EACH_CONTROL (control, settings)
        if (control->flags & (IS_CAMERA | IS_TIME))
            value_set(control, before.values[control_index(settings, control)]);
    return valid && factors_allowed(error);
}

Message settings_frozen(const Settings *settings)
{
    Message text = message("step=%d", settings->step);
    const Value *of_step = settings->steps[settings->step - 1].values;
    FOR_EACH_CONTROL (control, settings)
        if (!(control->flags & (OUTLASTS_STEPS | IS_CAMERA | IS_TIME | IS_PLAY)) &&
            !value_equal(value_get(control), of_step[control_index(settings, control)]))
            message_add(&text, " %s=%s", control->name, value_text(control).text);
    return text;
}

bool settings_show_result(const Settings *settings)
{
    return settings->step > 1 && !settings->step_was_chosen;
}

void settings_choose_file(Settings *settings, const Control *control, const char *path)
{
    char **file = &settings->files[control_index(settings, control)], *old = *file;
    *file = path ? copy_text(path, strlen(path)) : NULL;
    free(old);
}

const char *settings_file(const Settings *settings, const Control *control)
{
    return settings->files[control_index(settings, control)];
}

void settings_go_to_step(Settings *settings, int step)
{
    for (int i = 0; i < settings->control_count; i++)
        if (!(settings->controls[i].flags & OUTLASTS_STEPS))
            value_set(&settings->controls[i], settings->steps[step - 1].values[i]);
    settings->play &= !settings->steps_start_paused;
}

bool settings_differ_from_step(const Settings *settings)
{
    const Value *of_step = settings->steps[settings->step - 1].values;
    FOR_EACH_CONTROL (control, settings)
        if (!(control->flags & (OUTLASTS_STEPS | KEEPS_STEP_WHOLE)) &&
            !value_equal(value_get(control), of_step[control_index(settings, control)]))
            return true;
    return false;
}

bool settings_playing(const Settings *settings)
{
    return settings->play && demo.clock != CLOCK_NONE;
}

bool settings_antialiased(const Settings *settings)
{
    return settings->antialias && settings->view == VIEW_COLOR;
}

bool settings_choose_page(const Settings *settings)
{
    return settings->page == PAGE_WHITE || settings->page == PAGE_CHECKER;
}

bool settings_take_capture(const Settings *settings)
{
    return control_named(settings, "capture");
}

WhatIf settings_what_if(const Settings *settings)
{
    return (WhatIf){.blend = *control_named(settings, "blend")->choice,
                    .depth_test = *control_named(settings, "depth-test")->choice,
                    .depth_write = *control_named(settings, "depth-write")->choice,
                    .sort = *control_named(settings, "sort")->choice,
                    .fix = *control_named(settings, "fix")->toggle,
                    .draw_limit = settings->draws};
}

bool control_can_act(const Settings *settings, const Control *control, Message *reason)
{
    if (control->flags & IS_PLAY && demo.clock == CLOCK_NONE)
        return fail(reason, "nothing moves in this demo; drag to turn it");

    const char *needs = control->needs ? control->needs : "";
    const Control *other;
    for (Message wanted; next_pair(settings, &needs, &other, &wanted) && other;) {
        Message now = value_text(other);
        if (other->opposite_of)
            now = message("%s", control_in_force(other) ? "on" : "off");
        if (strcmp(now.text, wanted.text) != 0)
            return fail(reason, "no effect while %s is %s", other->name, now.text);
    }
    return true;
}
