/* --screenshot, with --annotate, --frames and --turn; and --expect. */
#pragma once

#include "lab/state/options.h"
#include "lab/viewer/viewer.h"

bool write_pictures(const Options *options, Viewer *viewer, Message *error);

/* Fails, saying by how much, if the picture is not the one in the file. */
bool expect_picture(const char *path, Renderer *renderer, Message *error);
