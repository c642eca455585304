#include "lab/render/inputs.h"

#include "inspector/capture/capture_file.h"
#include "lab/import/import.h"
#include "lab/system/file.h"
#include "lab/system/system.h"

#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

/* In a browser, the folders are ours and not the user's. */
#ifdef __EMSCRIPTEN__
#define NAME(path) file_base_name(path)
#else
#define NAME(path) (path)
#endif

static const Control *first_of_kind(const Settings *settings, ControlKind kind)
{
    FOR_EACH_CONTROL (control, settings)
        if (control->kind == kind)
            return control;
    return NULL;
}

static void keep(Input *input, Asset asset)
{
    image_free(&input->asset.image);
    geometry_free(&input->asset.model);
    input->asset = asset;
    input->waiting = true;
}

static bool read_model(Inputs *inputs, const Settings *settings, const char *path, Asset *asset,
                       Message *error)
{
    const Control *texture = first_of_kind(settings, CONTROL_IMAGE);
    ImportedModel imported = {0};
    if (path && !import_model(path, texture && !settings_file(settings, texture), &imported, error))
        return false;
    if (imported.left_out.text[0])
        inputs->note = message("%s: left out: %s", printable(file_base_name(path)).text,
                               imported.left_out.text);
    asset->model = imported.geometry;
    arrfree(inputs->model_files);
    inputs->model_files = imported.paths_read;
    image_free(&inputs->model_texture);
    inputs->model_texture = imported.texture;
    return true;
}

static bool read_capture(Inputs *inputs, const Settings *settings, const char *path, Message *error)
{
    Bytes file;
    if (!file_read_up_to(path, MAX_CAPTURE_FILE_MEGABYTES, &file, error))
        return false;
    Recording *recording = recording_open(file, error);
    file_free(file);
    if (!recording)
        return false;
    if (inputs->recording) /* the old one's pass means nothing in this one */
        *control_named(settings, "pass")->integer = ALL;
    recording_free(inputs->recording);
    inputs->recording = recording;
    return true;
}

bool inputs_are_from_web(const Inputs *inputs)
{
    return inputs->recording && inputs->recording->capture.source == FROM_WEBGL;
}

static bool read_file(Inputs *inputs, const Settings *settings, const Control *control,
                      const char *path, Asset *asset, Message *error)
{
    bool is_model = control->kind == CONTROL_MODEL;
    if (is_model                           ? !read_model(inputs, settings, path, asset, error)
        : control->kind == CONTROL_CAPTURE ? path && !read_capture(inputs, settings, path, error)
                                           : path && !import_image(path, &asset->image, error))
        return fail(error, "%s: %s", printable(NAME(path)).text, error->text);
    if (path)
        return true;
    if (is_model || !inputs->model_texture.pixels ||
        control != first_of_kind(settings, CONTROL_IMAGE))
        return asset_load_built_in(control, asset, error);
    asset->image = image_copy(&inputs->model_texture);
    return true;
}

bool inputs_replace(Inputs *inputs, Settings *settings, const Control *control, const char *path,
                    Message *error)
{
    Asset asset = {0};
    bool wore_texture = inputs->model_texture.pixels;
    if (!read_file(inputs, settings, control, path, &asset, error))
        return false;

    Input *input = &inputs->of_control[control_index(settings, control)];
    keep(input, asset);
    inputs->revision++;
    settings_choose_file(settings, control, path);
    if (path) {
        path = settings_file(settings, control);
        free(input->latest);
        input->latest = copy_text(path, strlen(path));
    }

    /* A model's own texture stands in for the built-in one. */
    const Control *texture = first_of_kind(settings, CONTROL_IMAGE);
    bool redress = control->kind == CONTROL_MODEL && (wore_texture || inputs->model_texture.pixels);
    return !redress || settings_file(settings, texture) ||
           inputs_replace(inputs, settings, texture, NULL, error);
}

bool inputs_load(Inputs *inputs, Settings *settings, Message *error)
{
    FOR_EACH_CONTROL (control, settings)
        if (is_file(control) &&
            !inputs_replace(inputs, settings, control, settings_file(settings, control), error))
            return fail(error, "--%s %s", control->name, error->text);
    return true;
}

bool inputs_include(const Inputs *inputs, const Settings *settings, const char *path)
{
    bool included = false;
    for (int i = 0; i < settings->control_count; i++)
        included |= settings->files[i] && system_same_file(settings->files[i], path);
    for (int i = 0; i < arrlen(inputs->model_files); i++)
        included |= system_same_file(inputs->model_files[i].text, path);
    return included;
}

void inputs_hand_over(Inputs *inputs, const Settings *settings)
{
    for (int i = 0; i < settings->control_count; i++) {
        Input *input = &inputs->of_control[i];
        if (input->waiting && settings->controls[i].kind != CONTROL_CAPTURE)
            asset_hand_over(&settings->controls[i], &input->asset);
        input->waiting = false;
    }
}

bool inputs_swap(Inputs *inputs, Settings *settings, const Control *control, Message *error)
{
    const char *latest = inputs->of_control[control_index(settings, control)].latest;
    if (!latest || control->kind == CONTROL_CAPTURE)
        return fail(error, "Drop a file on the window to use your own %s.", control->name);
    return inputs_replace(inputs, settings, control,
                          settings_file(settings, control) ? NULL : latest, error);
}

const Control *control_for_file(const Settings *settings, const char *path, Message *error)
{
    static const char *const pictures[] = {".png", ".jpg", ".jpeg", ".jfif", ".gif",  ".bmp",
                                           ".tga", ".psd", ".hdr",  ".pic",  ".pnm",  ".ppm",
                                           ".pgm", ".svg", ".webp", ".avif", ".heic", ".tiff"};
    if (first_of_kind(settings, CONTROL_CAPTURE))
        return first_of_kind(settings, CONTROL_CAPTURE);
    ControlKind kind = CONTROL_MODEL;
    for (int i = 0; i < COUNT(pictures); i++)
        if (file_has_extension(path, pictures[i]))
            kind = CONTROL_IMAGE;

    const Control *control = first_of_kind(settings, kind);
    if (!control)
        fail(error, "%s: this demo takes no %s", printable(file_base_name(path)).text,
             kind == CONTROL_IMAGE ? "texture" : "model, and that is not named like an image");
    return control;
}
