#include "app/files.h"

#include "app/settings.h"
#include "load/model.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    char *path; /* the user's latest */
    bool path_in_use;
    bool waiting; /* loaded, but not yet handed over */
    Image image;
    Geometry model;
} Slot;

static Slot slots[MAX_CONTROLS];
static unsigned revision;

static Slot *slot_of(const Control *control)
{
    return &slots[control - controls];
}

const char *file_in_use(const Control *control)
{
    return slot_of(control)->path_in_use ? slot_of(control)->path : NULL;
}

void files_choose(const Control *control, const char *path)
{
    Slot *slot = slot_of(control);
    slot->path_in_use = path != NULL;
    if (path && path != slot->path) {
        free(slot->path);
        slot->path = copy_text(path, strlen(path));
    }
}

static bool read_built_in(const Control *control, Image *image, Geometry *model, Message *error)
{
    if (!control->asset)
        return true;
    Bytes bytes = file_embedded(embedded_assets, control->asset);
    if (!bytes.data)
        return fail(error, "not built in; name it in this demo's add_demo() line");
    return control->kind == CONTROL_IMAGE ? image_decode(bytes, image, error)
                                          : model_parse(bytes, model, error);
}

static bool read_image(const char *path, Image *image, Message *error)
{
    Bytes bytes;
    if (!file_read(path, &bytes, error))
        return false;
    bool decoded = image_decode(bytes, image, error);
    file_free(bytes);
    return decoded;
}

static bool load(const Control *control, const char *path, Message *error)
{
    Image image = {0};
    Geometry model = {0};
    bool loaded = !path                            ? read_built_in(control, &image, &model, error)
                  : control->kind == CONTROL_IMAGE ? read_image(path, &image, error)
                                                   : model_load(path, &model, error);
    if (!loaded)
        return fail(error, "%s: %s", printable(path ? path : control->asset).text, error->text);

    Slot *slot = slot_of(control);
    image_free(&slot->image);
    geometry_free(&slot->model);
    slot->image = image;
    slot->model = model;
    slot->waiting = true;
    files_choose(control, path);
    return true;
}

bool files_load(Message *error)
{
    for (const Control *control = controls; control < controls + control_count; control++)
        if (is_file(control) && !load(control, file_in_use(control), error))
            return fail(error, "--%s %s", control->name, error->text);
    return true;
}

void files_hand_over(void)
{
    for (const Control *control = controls; control < controls + control_count; control++) {
        Slot *slot = slot_of(control);
        if (!slot->waiting)
            continue;
        if (control->kind == CONTROL_IMAGE)
            control->use_image(&slot->image);
        else
            control->use_model(slot->model.vertices ? &slot->model : NULL);
        image_free(&slot->image);
        slot->waiting = false;
        revision++;
    }
}

bool files_replace(const Control *control, const char *path, Message *error)
{
    if (!load(control, path, error))
        return false;
    files_hand_over();
    return true;
}

bool files_swap(const Control *control, Message *error)
{
    const Slot *slot = slot_of(control);
    if (!slot->path)
        return fail(error, "Drop a file on the window to use your own %s.", control->name);
    return files_replace(control, slot->path_in_use ? NULL : slot->path, error);
}

const Control *files_control_for(const char *path, Message *error)
{
    static const char *const pictures[] = {".png", ".jpg", ".jpeg", ".jfif", ".gif",  ".bmp",
                                           ".tga", ".psd", ".hdr",  ".pic",  ".pnm",  ".ppm",
                                           ".pgm", ".svg", ".webp", ".avif", ".heic", ".tiff"};
    ControlKind kind = CONTROL_MODEL;
    for (int i = 0; i < COUNT(pictures); i++)
        if (file_has_extension(path, pictures[i]))
            kind = CONTROL_IMAGE;

    for (int i = 0; i < control_count; i++)
        if (controls[i].kind == kind)
            return &controls[i];
    fail(error, "%s: this demo takes no %s", printable(file_base_name(path)).text,
         kind == CONTROL_IMAGE ? "texture" : "model, and that is not named like an image");
    return NULL;
}

unsigned files_revision(void)
{
    return revision;
}
