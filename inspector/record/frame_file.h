/* Where a recorded frame is written. */
#pragma once

#include "load/message.h"

/* BLENDLAB_CAPTURE, or else frame.blendcap. */
const char *frame_file_path(void);

/* Writes an encoded capture, an stb_ds array. It never replaces a file that is no capture. */
bool frame_file_write(const char *path, const char *file, Message *error);
