/* What every main() does to a demo: change its controls, and hand it its files. */
#pragma once

#include "demo.h"

enum { MAX_CONTROLS = 64 };

/* From the build. */
extern const char demo_name[];

/* False, with the reason, while the controls hold blend factors that WebGL refuses. */
bool factors_allowed(Message *reason);

/* One value on or back, and past any that WebGL refuses. Returns why it skipped one, or "". */
Message step_control(const Control *control, int component, int direction);

/* What the control's key does: the same, except that an AUTO_TOGGLE flips what is in force. */
Message press_control(const Control *control, int direction);

/* What an IMAGE_FILE or a MODEL_FILE control has loaded. */
typedef struct {
    Image image;
    Geometry model;
    ModelParts parts; /* if there are none, the whole model wears the demo's texture */
} Asset;

/* A file of assets/ that is built into the program. */
bool asset_find(const char *name, Bytes *file, Message *error);

bool asset_load_built_in(const Control *control, Asset *asset, Message *error);

/* Frees the image afterwards. The model must last until the demo is handed another. */
void asset_hand_over(const Control *control, Asset *asset);
