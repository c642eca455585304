/* The files behind IMAGE_FILE and MODEL_FILE controls. A demo is only ever handed a valid one. */
#pragma once

#include "control.h"

/* NULL while the built-in asset is in use. */
const char *file_in_use(const Control *control);

/* Names the file to load at the start. */
void files_choose(const Control *control, const char *path);

/* Reads what was chosen, or else the built-in assets. Needs no GL, so a bad file fails early. */
bool files_load(Message *error);

/* Gives the demo whatever was loaded and it does not have yet. Needs GL. */
void files_hand_over(void);

/* Loads a file, or the built-in asset for NULL, and hands it over. On failure the old one stays. */
bool files_replace(const Control *control, const char *path, Message *error);

/* Swaps between the built-in asset and the user's latest file. */
bool files_swap(const Control *control, Message *error);

/* The control that a dropped file is meant for. */
const Control *files_control_for(const char *path, Message *error);

/* Rises whenever the demo is handed a file. */
unsigned files_revision(void);
