#include "lab/render/inputs.h"

#include "inspector/capture/capture_file.h"
#include "lab/import/built_in.h"
#include "lab/import/dress.h"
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

static Input *input_of(Inputs *inputs, const Settings *settings, const Control *control)
{
    return &inputs->of_control[control_index(settings, control)];
}

static bool is_all_black(const Geometry *geometry)
{
    for (int i = 0; i < geometry->vertex_count; i++)
        if (!glms_vec3_eq(glms_vec3(geometry->vertices[i].color), 0))
            return false;
    return geometry->vertex_count > 0;
}

static Message note_about(const ImportedModel *model, const Control *control, const char *path)
{
    Message remarks = {""};
    if (is_all_black(&model->geometry))
        message_add(&remarks, "; the file makes the whole model black");
    if (model->parts.image_count > 1 && !control->use_parts)
        message_add(&remarks,
                    "; this demo draws a model whole, so it cannot wear several textures");
    if (model->left_out.text[0])
        message_add(&remarks, "; left out: %s", model->left_out.text);
    if (!remarks.text[0])
        return remarks;
    return message("%s: %s", printable(file_base_name(path)).text, remarks.text + strlen("; "));
}

/* With no path, the source is the built-in asset. */
static bool read_model(Inputs *inputs, const Settings *settings, const Control *control,
                       ModelSource source, Message *error)
{
    bool want_images = control->use_parts || first_of_kind(settings, CONTROL_IMAGE);
    ImportedModel model = {0};
    if (source.path && !import_model_from(source, want_images, &model, error))
        return fail(error, "%s: %s", printable(NAME(source.path)).text, error->text);
    if (!source.path && !import_built_in_model(control, want_images, &model, error))
        return false;
    if (model.geometry.vertices)
        inputs->note = note_about(&model, control, source.path ? source.path : control->asset);
    Input *input = input_of(inputs, settings, control);
    imported_model_free(&input->model);
    input->model = model;
    return true;
}

/* In a demo that draws its model whole, the model's only image stands in for the built-in one. */
static const ModelParts *stand_in_for(Inputs *inputs, const Settings *settings,
                                      const Control *texture)
{
    const Control *model = first_of_kind(settings, CONTROL_MODEL);
    if (!model || model->use_parts || texture != first_of_kind(settings, CONTROL_IMAGE))
        return NULL;
    const ModelParts *parts = &input_of(inputs, settings, model)->model.parts;
    return parts->image_count == 1 ? parts : NULL;
}

static bool read_image(Inputs *inputs, const Settings *settings, const Control *control,
                       const char *path, Message *error)
{
    const ModelParts *stand_in = stand_in_for(inputs, settings, control);
    Asset asset = {0};
    if (path) {
        if (!import_image(path, &asset.image, error))
            return fail(error, "%s: %s", printable(NAME(path)).text, error->text);
    } else if (stand_in) {
        asset.image = only_image(stand_in);
    } else if (!asset_load_built_in(control, &asset, error)) {
        return false;
    }
    Input *input = input_of(inputs, settings, control);
    image_free(&input->image);
    input->image = asset.image;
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
                      ModelSource source, Message *error)
{
    if (control->kind == CONTROL_MODEL)
        return read_model(inputs, settings, control, source, error);
    if (control->kind == CONTROL_IMAGE)
        return read_image(inputs, settings, control, source.path, error);
    if (source.path && !read_capture(inputs, settings, source.path, error))
        return fail(error, "%s: %s", printable(NAME(source.path)).text, error->text);
    return true;
}

/* So that swapping can load it again. The source may point at what this replaces. */
static void remember(Input *input, ModelSource source)
{
    char *latest = copy_text(source.path, strlen(source.path)), **dropped_with = NULL;
    for (int i = 0; i < source.companion_count; i++)
        arrput(dropped_with, copy_text(source.companions[i], strlen(source.companions[i])));
    for (int i = 0; i < arrlen(input->dropped_with); i++)
        free(input->dropped_with[i]);
    arrfree(input->dropped_with);
    free(input->latest);
    input->latest = latest;
    input->dropped_with = dropped_with;
}

static bool replace(Inputs *inputs, Settings *settings, const Control *control, ModelSource source,
                    Message *error)
{
    if (!read_file(inputs, settings, control, source, error))
        return false;
    Input *input = input_of(inputs, settings, control);
    input->waiting = true;
    inputs->revision++;
    if (source.path)
        remember(input, source);
    settings_choose_file(settings, control, source.path ? input->latest : NULL);

    /* What the model wears depends on the model and on the texture. */
    const Control *model = first_of_kind(settings, CONTROL_MODEL);
    const Control *texture = first_of_kind(settings, CONTROL_IMAGE);
    if (!model || !texture)
        return true;
    Input *of_model = input_of(inputs, settings, model);
    if (control == texture && model->use_parts && of_model->model.parts.count > 0)
        of_model->waiting = true;
    if (control == model && !model->use_parts && !settings_file(settings, texture))
        return inputs_replace(inputs, settings, texture, NULL, error);
    return true;
}

bool inputs_replace(Inputs *inputs, Settings *settings, const Control *control, const char *path,
                    Message *error)
{
    return replace(inputs, settings, control, (ModelSource){.path = path}, error);
}

bool inputs_drop_model(Inputs *inputs, Settings *settings, const Control *control,
                       ModelSource dropped, Message *error)
{
    if (!replace(inputs, settings, control, dropped, error))
        return false;
    const Control *texture = first_of_kind(settings, CONTROL_IMAGE);
    bool has_own_look = input_of(inputs, settings, control)->model.has_own_look;
    if (has_own_look && texture && settings_file(settings, texture))
        return inputs_replace(inputs, settings, texture, NULL, error);
    return true;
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
    for (int i = 0; i < settings->control_count; i++) {
        const Message *named = inputs->of_control[i].model.paths_read;
        included |= settings->files[i] && system_same_file(settings->files[i], path);
        for (int k = 0; k < arrlen(named); k++)
            included |= system_same_file(named[k].text, path);
    }
    return included;
}

static void hand_over(Input *input, const Settings *settings, const Control *control)
{
    const Control *texture = first_of_kind(settings, CONTROL_IMAGE);
    const ImportedModel *model = &input->model;
    input->worn_parts =
        reallocate(input->worn_parts, (size_t)model->parts.count, sizeof(ModelPart));
    dress_parts(model, texture && settings_file(settings, texture), input->worn_parts);
    input->handed = (Asset){input->image, model->geometry, model->parts};
    input->handed.parts.list = input->worn_parts;
    input->image = (Image){0}; /* handing it over frees it */
    asset_hand_over(control, &input->handed);
}

void inputs_hand_over(Inputs *inputs, const Settings *settings)
{
    for (int i = 0; i < settings->control_count; i++) {
        Input *input = &inputs->of_control[i];
        if (input->waiting && settings->controls[i].kind != CONTROL_CAPTURE)
            hand_over(input, settings, &settings->controls[i]);
        input->waiting = false;
    }
}

bool inputs_swap(Inputs *inputs, Settings *settings, const Control *control, Message *error)
{
    const Input *input = input_of(inputs, settings, control);
    if (!input->latest || control->kind == CONTROL_CAPTURE)
        return fail(error, "Drop a file on the window to use your own %s.", control->name);
    if (settings_file(settings, control))
        return inputs_replace(inputs, settings, control, NULL, error);
    ModelSource latest = {.path = input->latest,
                          .companions = (const char *const *)input->dropped_with,
                          .companion_count = (int)arrlen(input->dropped_with)};
    return replace(inputs, settings, control, latest, error);
}

const Control *control_for_file(const Settings *settings, const char *path, Message *error)
{
    if (first_of_kind(settings, CONTROL_CAPTURE))
        return first_of_kind(settings, CONTROL_CAPTURE);
    ControlKind kind = is_named_like_image(path) ? CONTROL_IMAGE : CONTROL_MODEL;
    const Control *control = first_of_kind(settings, kind);
    if (!control)
        fail(error, "%s: this demo takes no %s", printable(file_base_name(path)).text,
             kind == CONTROL_IMAGE ? "texture" : "model, and that is not named like an image");
    return control;
}
