/* Models of any format that are built into the program, from assets/. */
#pragma once

#include "lab/import/import.h"
#include "run.h"

bool import_built_in_model(const Control *control, bool want_images, ImportedModel *model,
                           Message *error);

/* What the plain main() calls in place of asset_load_built_in, after `tools/new --model`. */
bool import_built_in(const Control *control, Asset *asset, Message *error);
