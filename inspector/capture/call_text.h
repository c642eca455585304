/* A watched call as a capture keeps it: its name and arguments, with tabs between. */
#pragma once

#include "inspector/capture/hooks.h"

/* Zero it before its first use. */
typedef struct {
    GLuint screen; /* the framebuffer to call "scene", if not 0 */
    struct UniformName {
        GLuint program;
        GLint location;
        char name[64];
    } * uniforms; /* an stb_ds array */
} CallNames;

/* Call it from a watcher: it asks GL what uniforms are called. */
Message call_text(CallNames *names, const Call *call);
void call_names_free(CallNames *names);
