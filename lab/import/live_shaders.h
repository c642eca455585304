/* --shaders: the demo's programs, rebuilt from a folder whenever its files are saved. A file that
 * is not there stays built in, and a program that fails stays as it was. */
#pragma once

#include "load/message.h"

typedef struct {
    char *newest; /* as last read */
} LiveText;

typedef struct {
    LiveText vertex, fragment, included;
} LiveProgram;

typedef struct {
    const char *folder;    /* NULL for none */
    LiveProgram *programs; /* an stb_ds array, beside shader_programs() */
    Message folder_error;
} LiveShaders;

/* Says whether anything changed. */
bool live_shaders_reload(LiveShaders *live);

/* Why the newest text of some program does not build, or NULL. */
const char *live_shaders_error(const LiveShaders *live);
