#include "lab/render/inputs.h"

#include "lab/import/import.h"
#include "lab/system/file.h"

#include <stdlib.h>
#include <string.h>

static bool read_file(const Control *control, const char *path, Asset *asset, Message *error)
{
    bool read = control->kind == CONTROL_IMAGE ? import_image(path, &asset->image, error)
                                               : import_model(path, &asset->model, error);
    return read || fail(error, "%s: %s", printable(path).text, error->text);
}

static bool load(Inputs *inputs, Settings *settings, const Control *control, const char *path,
                 Message *error)
{
    Asset asset = {0};
    if (!(path ? read_file(control, path, &asset, error)
               : asset_load_built_in(control, &asset, error)))
        return false;

    Input *input = &inputs->of_control[control_index(settings, control)];
    image_free(&input->asset.image);
    geometry_free(&input->asset.model);
    input->asset = asset;
    input->waiting = true;
    settings_choose_file(settings, control, path);
    if (path) {
        path = settings_file(settings, control);
        free(input->latest);
        input->latest = copy_text(path, strlen(path));
    }
    return true;
}

bool inputs_load(Inputs *inputs, Settings *settings, Message *error)
{
    FOR_EACH_CONTROL (control, settings)
        if (is_file(control) &&
            !load(inputs, settings, control, settings_file(settings, control), error))
            return fail(error, "--%s %s", control->name, error->text);
    return true;
}

void inputs_hand_over(Inputs *inputs, const Settings *settings)
{
    for (int i = 0; i < settings->control_count; i++) {
        Input *input = &inputs->of_control[i];
        if (input->waiting)
            asset_hand_over(&settings->controls[i], &input->asset);
        inputs->revision += input->waiting;
        input->waiting = false;
    }
}

bool inputs_replace(Inputs *inputs, Settings *settings, const Control *control, const char *path,
                    Message *error)
{
    if (!load(inputs, settings, control, path, error))
        return false;
    inputs_hand_over(inputs, settings);
    return true;
}

bool inputs_swap(Inputs *inputs, Settings *settings, const Control *control, Message *error)
{
    const char *latest = inputs->of_control[control_index(settings, control)].latest;
    if (!latest)
        return fail(error, "Drop a file on the window to use your own %s.", control->name);
    return inputs_replace(inputs, settings, control,
                          settings_file(settings, control) ? NULL : latest, error);
}

const Control *control_for_file(const Settings *settings, const char *path, Message *error)
{
    static const char *const pictures[] = {".png", ".jpg", ".jpeg", ".jfif", ".gif",  ".bmp",
                                           ".tga", ".psd", ".hdr",  ".pic",  ".pnm",  ".ppm",
                                           ".pgm", ".svg", ".webp", ".avif", ".heic", ".tiff"};
    ControlKind kind = CONTROL_MODEL;
    for (int i = 0; i < COUNT(pictures); i++)
        if (file_has_extension(path, pictures[i]))
            kind = CONTROL_IMAGE;

    FOR_EACH_CONTROL (control, settings)
        if (control->kind == kind)
            return control;
    fail(error, "%s: this demo takes no %s", printable(file_base_name(path)).text,
         kind == CONTROL_IMAGE ? "texture" : "model, and that is not named like an image");
    return NULL;
}
