/* The files behind file controls. A demo is only ever handed a valid one. */
#pragma once

#include "inspector/explain/recording.h"
#include "lab/import/import.h"
#include "lab/state/settings.h"

typedef struct {
    Image image;
    ImportedModel model;
    ModelPart *worn_parts; /* the model's, with the demo's texture where it belongs */
    Asset handed;          /* what the demo has: it points at those */
    bool waiting;          /* loaded, but not yet handed over */
    char *latest;          /* the user's, even while the built-in asset is in use */
    char **dropped_with;   /* an stb_ds array: the files that came with the latest model */
} Input;

typedef struct {
    Input of_control[MAX_CONTROLS];
    unsigned revision;    /* rises whenever a file is loaded */
    Recording *recording; /* or NULL */
    Message note;         /* what the last model left out */
} Inputs;

/* Reads what the settings name, or else the built-in assets. Needs no GL, so a bad file fails
 * early. */
bool inputs_load(Inputs *inputs, Settings *settings, Message *error);

/* Whether there is a capture, and it is of a web page. */
bool inputs_are_from_web(const Inputs *inputs);

/* Whether this is one of the files that were read. */
bool inputs_include(const Inputs *inputs, const Settings *settings, const char *path);

/* Gives the demo whatever was loaded and it does not have yet. Needs GL. */
void inputs_hand_over(Inputs *inputs, const Settings *settings);

/* Loads a file, or the built-in asset for NULL. On failure the old one stays. */
bool inputs_replace(Inputs *inputs, Settings *settings, const Control *control, const char *path,
                    Message *error);

/* Likewise for a model that was dropped. The files that came with it are its own, and if it has a
 * look of its own, the user's texture is taken off. */
bool inputs_drop_model(Inputs *inputs, Settings *settings, const Control *control,
                       ModelSource dropped, Message *error);

/* Swaps between the built-in asset and the user's latest file. */
bool inputs_swap(Inputs *inputs, Settings *settings, const Control *control, Message *error);

/* The control that a dropped file is meant for. */
const Control *control_for_file(const Settings *settings, const char *path, Message *error);
