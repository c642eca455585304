#include "app/settings.h"

#include <string.h>

Settings settings;
Control controls[MAX_CONTROLS];
int control_count;

static Snapshot defaults;

static const Choice pages[] = {
    {"off", PAGE_OFF},
    {"white", PAGE_WHITE},
    {"checker", PAGE_CHECKER},
    {0},
};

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

const Control *control_named(const char *name)
{
    for (int i = 0; i < control_count; i++)
        if (strcmp(controls[i].name, name) == 0)
            return &controls[i];
    return NULL;
}

const Control *control_with_key(int key)
{
    for (int i = 0; i < control_count; i++)
        if (controls[i].key == key)
            return &controls[i];
    return NULL;
}

static bool add_controls(const Control *list, int count, Message *error)
{
    for (const Control *control = list; control < list + count; control++) {
        if (control_count == MAX_CONTROLS)
            return fail(error, "the demo has too many controls");
        if (control_named(control->name))
            return fail(error, "two controls are named '%s'", control->name);
        if (control->key && (control_with_key(control->key) || strchr("FHIJKPRUX", control->key)))
            return fail(error, "the key %c of '%s' is taken", control->key, control->name);
        controls[control_count++] = *control;
    }
    return true;
}

static bool add_shared_controls(Message *error)
{
    const Control shared[] = {
        {"step", 'N', "Where in the lesson to start; other options override it",
         INTEGER(&settings.step, 1, demo.step_count, 1)},
        {"yaw", 0, "Degrees the camera is turned", NUMBER(&settings.yaw, -36000, 36000, 5)},
        {"pitch", 0, "Degrees the camera is raised", NUMBER(&settings.pitch, -36000, 36000, 5)},
        {"distance", 0, "From the camera to its target",
         NUMBER(&settings.distance, 0.1f, camera_far_plane(&demo.camera), 1)},
        {"time", 0, "Where the animation stands, in seconds", NUMBER(&settings.time, 0, 1e6f, 1)},
        {"play", 0, "Run the animation (Space)", TOGGLE(&settings.play)},
        {"view", 'V', "What the picture shows", CHOICE(&settings.view, views)},
        {"draws", 0, "Stop the frame after this many draws (J, K)",
         INTEGER_OR_ALL(&settings.draws, 0, 1e7f, 1)},
        {"page", 0, "Show the picture as a browser would, over this page",
         CHOICE(&settings.page, pages)},
        {"antialias", 0, "Smooth edges with 2x2 samples a pixel", TOGGLE(&settings.antialias),
         .needs = "view=color"},
        {"measure", 0, "Show the frame's time and its wrong pixels in the panel",
         TOGGLE(&settings.measure)},
        {"syntax", 0, "Spell GL calls in C or as WebGL does", CHOICE(&settings.syntax, syntaxes)},
        {"panel", 'M', "The side panel", TOGGLE(&settings.panel)},
    };
    return add_controls(shared, COUNT(shared), error);
}

Snapshot settings_save(void)
{
    Snapshot snapshot = {0};
    for (int i = 0; i < control_count; i++)
        snapshot.values[i] = value_get(&controls[i]);
    return snapshot;
}

void settings_restore(const Snapshot *snapshot)
{
    for (int i = 0; i < control_count; i++)
        value_set(&controls[i], snapshot->values[i]);
}

/* Takes the next "name=value" off the text. The control is NULL if there is none of that name. */
static bool next_pair(const char **text, const Control **control, Message *value)
{
    *text += strspn(*text, " ");
    int length = (int)strcspn(*text, " "), name_length = (int)strcspn(*text, "= ");
    *control = control_named(message("%.*s", name_length, *text).text);
    *value = name_length < length && *control
                 ? message("%.*s", length - name_length - 1, *text + name_length + 1)
                 : message("%.*s", length, *text);
    *text += length;
    return length > 0;
}

bool settings_apply(const char *text, Message *error)
{
    const Control *control;
    for (Message value; next_pair(&text, &control, &value);) {
        if (!control || is_file(control))
            return fail(error, "'%s' sets no control", value.text);
        if (!value_parse(control, value.text, error))
            return fail(error, "%s: %s", control->name, error->text);
    }
    return true;
}

static bool check_steps(Message *error)
{
    for (int i = 0; i < demo.step_count; i++) {
        if (!settings_apply(demo.steps[i].settings, error))
            return fail(error, "step %d: %s", i + 1, error->text);
        settings_restore(&defaults);
    }
    return settings.step > 0 || fail(error, "one step must have the settings \"\": the defaults");
}

bool settings_start(Message *error)
{
    settings = (Settings){
        .yaw = demo.camera.yaw,
        .pitch = demo.camera.pitch,
        .distance = demo.camera.distance,
        .play = demo.clock == CLOCK_PLAYING,
        .measure = demo.measured,
        .panel = true,
        .draws = ALL,
    };
    for (int i = demo.step_count - 1; i >= 0; i--)
        if (!demo.steps[i].settings[0])
            settings.step = i + 1;
    if (!add_controls(demo.controls, demo.control_count, error) || !add_shared_controls(error))
        return false;
    defaults = settings_save();
    return check_steps(error);
}

const Snapshot *settings_defaults(void)
{
    return &defaults;
}

Snapshot settings_of_step(int step)
{
    Snapshot current = settings_save();
    settings_restore(&defaults);
    settings.step = step;
    settings_apply(demo.steps[step - 1].settings, &(Message){""});
    Snapshot of_step = settings_save();
    settings_restore(&current);
    return of_step;
}

static bool is_viewers_choice(const Control *control)
{
    const void *variable = control->toggle;
    return variable == &settings.antialias || variable == &settings.measure ||
           variable == &settings.syntax || variable == &settings.panel;
}

void settings_go_to_step(int step)
{
    Snapshot of_step = settings_of_step(step);
    for (int i = 0; i < control_count; i++)
        if (!is_viewers_choice(&controls[i]))
            value_set(&controls[i], of_step.values[i]);
}

bool settings_differ_from_step(void)
{
    Snapshot of_step = settings_of_step(settings.step);
    for (int i = 0; i < control_count; i++) {
        const void *variable = controls[i].toggle;
        bool counts = !is_viewers_choice(&controls[i]) && variable != &settings.time &&
                      variable != &settings.play && variable != &settings.view;
        if (counts && !value_equal(value_get(&controls[i]), of_step.values[i]))
            return true;
    }
    return false;
}

bool settings_playing(void)
{
    return settings.play && demo.clock != CLOCK_NONE;
}

bool settings_antialiased(void)
{
    return settings.antialias && settings.view == VIEW_COLOR;
}

static GLenum factor_named(const char *name)
{
    const Control *control = control_named(name);
    return control && control->kind == CONTROL_CHOICE ? *control->choice : GL_ZERO;
}

static bool mixes_constants(GLenum color, GLenum alpha)
{
    return (color == GL_CONSTANT_COLOR || color == GL_ONE_MINUS_CONSTANT_COLOR) &&
           (alpha == GL_CONSTANT_ALPHA || alpha == GL_ONE_MINUS_CONSTANT_ALPHA);
}

bool settings_allowed(Message *reason)
{
    GLenum src = factor_named("src"), dst = factor_named("dst");
    if (dst == GL_SRC_ALPHA_SATURATE || factor_named("alpha-dst") == GL_SRC_ALPHA_SATURATE)
        return fail(reason,
                    "--%s SRC_ALPHA_SATURATE: WebGL and ES 2.0 allow it only as a source factor",
                    dst == GL_SRC_ALPHA_SATURATE ? "dst" : "alpha-dst");
    if (mixes_constants(src, dst) || mixes_constants(dst, src))
        return fail(reason,
                    "--src %s with --dst %s: WebGL refuses a constant colour paired with a "
                    "constant alpha",
                    choice_name(blend_factors, src), choice_name(blend_factors, dst));
    return true;
}

bool control_in_force(const Control *control)
{
    return in_force(*control->choice, !*control->opposite_of);
}

bool control_can_act(const Control *control, Message *reason)
{
    if (control->toggle == &settings.play && demo.clock == CLOCK_NONE)
        return fail(reason, "nothing moves in this demo; drag to turn it");

    const char *needs = control->needs ? control->needs : "";
    const Control *other;
    for (Message wanted; next_pair(&needs, &other, &wanted) && other;) {
        Message now = value_text(other);
        if (other->opposite_of)
            now = message("%s", control_in_force(other) ? "on" : "off");
        if (strcmp(now.text, wanted.text) != 0)
            return fail(reason, "no effect while %s is %s", other->name, now.text);
    }
    return true;
}
