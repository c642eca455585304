/* The programs that the inspector draws with. */
#pragma once

#include "load/bytes.h"

#include <glad/gles2.h>

extern const EmbeddedFile inspector_files[];

/* For screen_mesh(); the fragment shader gets `v_uv`. */
GLuint screen_program(const EmbeddedFile *files, const char *fragment_file);

/* A demo's program with twin.frag around its fragment shader; 0 if that does not build. */
GLuint twin_program(GLuint program);
