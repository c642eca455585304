#include "lab/import/built_in.h"

#include "lab/import/dress.h"

#include <stb_ds.h>
#include <stdio.h>
#include <stdlib.h>

/* The plain loader comes first, so that the demo has the same model with and without the lab. */
bool import_built_in_model(const Control *control, bool want_images, ImportedModel *model,
                           Message *error)
{
    Asset asset = {0};
    if (asset_load_built_in(control, &asset, error)) {
        model->geometry = asset.model;
        return true;
    }
    if (!asset_find(control->asset, &(Bytes){0}, error))
        return false;
    ModelSource source = {.path = control->asset, .built_in = embedded_assets};
    return import_model_from(source, want_images, model, error) ||
           fail(error, "%s: %s", control->asset, error->text);
}

bool import_built_in(const Control *control, Asset *asset, Message *error)
{
    if (control->kind != CONTROL_MODEL)
        return asset_load_built_in(control, asset, error);
    ImportedModel model = {0};
    if (!import_built_in_model(control, control->use_parts != NULL, &model, error))
        return false;
    if (model.left_out.text[0])
        fprintf(stderr, "%s: left out: %s\n", control->asset, model.left_out.text);
    ModelPart *worn = allocate((size_t)model.parts.count, sizeof *worn);
    dress_parts(&model, false, worn);
    free(model.parts.list);
    model.parts.list = worn;
    *asset = (Asset){.model = model.geometry, .parts = model.parts};
    arrfree(model.paths_read);
    return true;
}
