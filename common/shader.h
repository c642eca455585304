/* Programs from the files in shaders/. */
#pragma once

#include "glsl.h"

/* The name stays valid when the files are edited and reloaded. */
GLuint shader_program(const char *vertex_file, const char *fragment_file);

/* Look uniforms up, and set them, in every draw(): a reloaded program has forgotten them, and the
 * inspector draws with a copy. */
static inline GLint uniform(GLuint program, const char *name)
{
    return glGetUniformLocation(program, name);
}

/* The rest is for the runner and the inspector. */

/* Rebuilds each program whose files in the folder changed, and says whether any did. A file that
 * is not there stays built in, and a program that fails stays as it was. */
bool shader_reload(const char *folder);

/* Why the newest text of some program does not build, or NULL. */
const char *shader_error(void);

/* A second program from the same files, with lines added around the fragment shader. Each program
 * keeps one until it is reloaded. 0 if it does not build. */
GLuint shader_twin(GLuint program, const char *before, const char *after);
