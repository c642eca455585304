/* The first thing done with a new GL context, whichever back end made it. */
#pragma once

#include "gl_features.h"
#include "load/message.h"

/* Loads GL's functions. On desktop GL 2.1 it also supplies the bits of ES 2.0 that are missing. */
bool context_load(GlApi api, GLADloadfunc load, Message *error);

const char *context_renderer(void);

/* "OpenGL ES", "WebGL" or "OpenGL" */
const char *context_api_name(void);

/* What to say when no API gives a context. */
#define NO_DRIVER "no OpenGL driver works; install one (Debian: libegl-mesa0 and libgl1-mesa-dri)"
