/* Files that are dropped on the window, or picked in the page. */
#include "lab/viewer/input.h"

#include "lab/state/values.h"
#include "lab/system/file.h"
#include "lab/system/system.h"
#include "lab/viewer/change.h"

/* What was tried on one capture would hide the faults of the next. The first keeps what the command
 * line or the link asked for. */
static void begin_capture(Viewer *viewer, bool is_first)
{
    if (!is_first) {
        change_reset(viewer);
        viewer->pacer.probe_mode = PROBE_CLOSED;
    }
    viewer->help_open = false;
    viewer->settings->syntax =
        inputs_are_from_web(&viewer->renderer->inputs) ? SYNTAX_JS : SYNTAX_C;
}

/* Some steps paint the model yellow or turn its image over. Whoever drops a model wants to see it
 * as it is. */
static void show_own_colors(const Settings *settings)
{
    static const char *const wanted[][2] = {{"surface", "texture"}, {"flip-y", "off"}};
    for (int i = 0; i < COUNT(wanted); i++) {
        const Control *control = control_named(settings, wanted[i][0]);
        if (control)
            value_parse(control, wanted[i][1], &(Message){""});
    }
}

/* Such a file means nothing without the model that names it. */
static bool is_piece_of_model(const char *path)
{
    return file_has_extension(path, ".mtl") || file_has_extension(path, ".bin");
}

static bool is_model(const Settings *settings, const char *path)
{
    const Control *control = control_for_file(settings, path, &(Message){""});
    return control && control->kind == CONTROL_MODEL && !is_piece_of_model(path) &&
           !system_is_folder(path);
}

/* `said` is the error, or else what to tell the user. */
static bool open_dropped(Viewer *viewer, ModelSource dropped, Message *said)
{
    Inputs *inputs = &viewer->renderer->inputs;
    Message name = printable(file_base_name(dropped.path));
    if (system_is_folder(dropped.path))
        return fail(said, "%s is a folder. Open it, and drop the files that are in it.", name.text);
    const Control *control = control_for_file(viewer->settings, dropped.path, said);
    if (!control)
        return false;
    if (control->kind == CONTROL_MODEL && is_piece_of_model(dropped.path))
        return fail(said, "%s is only a piece of a model. Drop it together with its %s file.",
                    name.text, file_has_extension(dropped.path, ".mtl") ? ".obj" : ".gltf");

    bool had_capture = inputs->recording;
    inputs->note.text[0] = '\0';
    bool loaded = control->kind == CONTROL_MODEL
                      ? inputs_drop_model(inputs, viewer->settings, control, dropped, said)
                      : inputs_replace(inputs, viewer->settings, control, dropped.path, said);
    if (!loaded)
        return false;
    if (control->kind == CONTROL_MODEL)
        show_own_colors(viewer->settings);
    else if (control->kind != CONTROL_IMAGE)
        begin_capture(viewer, !had_capture);
    *said = inputs->note.text[0] ? inputs->note : message("%s: %s", control->name, name.text);
    return true;
}

void input_drop(Viewer *viewer, int count, const char *const *paths)
{
    bool has_model = false, has_piece = false;
    for (int i = 0; i < count; i++) {
        has_model |= is_model(viewer->settings, paths[i]);
        has_piece |= is_piece_of_model(paths[i]);
    }

    Message notice = {""};
    bool any_failed = false;
    for (int i = 0; i < count; i++) {
        bool is_image = is_named_like_image(paths[i]);
        if (has_model && (is_image || is_piece_of_model(paths[i]) || system_is_folder(paths[i])))
            continue; /* it is the model's to read */
        if (has_piece && is_image)
            continue; /* it belongs to the model that is missing */
        ModelSource dropped = {.path = paths[i], .companions = paths, .companion_count = count};
        Message said;
        bool loaded = open_dropped(viewer, dropped, &said);
        if (!loaded)
            viewer_complain(viewer, said);
        any_failed |= !loaded;
        message_add(&notice, "%s%s", notice.text[0] ? "\n" : "", said.text);
    }
    if (viewer->renderer->inputs.recording && !any_failed)
        notice = message("Click a pixel to explain it. H lists the keys.");
    viewer_notify(viewer, notice);
    viewer->narrator.is_complaint = any_failed;
}
