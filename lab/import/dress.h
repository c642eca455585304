/* Which parts of a model wear the demo's texture, and which keep their own look. */
#pragma once

#include "lab/import/import.h"

/* Fills `worn` with the model's parts, in the order to draw them. A texture that the user chose
 * takes the place of the model's images, or covers a model that has none. The demo's built-in
 * texture covers only a model with no look of its own. */
void dress_parts(const ImportedModel *model, bool user_chose_texture, ModelPart *worn);

/* For a demo that draws a model whole, with one texture: a copy of the model's only image, with
 * its alpha mode applied. */
Image only_image(const ModelParts *parts);
