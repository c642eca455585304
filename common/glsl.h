/* GLSL ES 1.00 text to GL objects, on ES, WebGL and desktop GL alike. */
#pragma once

#include "load/message.h"

#include <glad/gles2.h>

/* Every program finds these attributes in the same slots, so any mesh fits any shader. */
enum { ATTRIBUTE_POSITION, ATTRIBUTE_NORMAL, ATTRIBUTE_UV, ATTRIBUTE_COLOR, ATTRIBUTE_COUNT };

typedef struct {
    const char *name; /* for errors */
    const char *text;
    const char *included; /* what stands for its #include line, if it has one */
} GlslSource;

/* Compiles both and links them into the program. Errors read "file:line: cause". */
bool glsl_link(GLuint program, GlslSource vertex, GlslSource fragment, Message *error);

/* With its shaders. It may be 0. */
void glsl_delete(GLuint program);
