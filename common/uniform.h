/* Uniforms by name. GL ignores a name that it does not know, which hides a misspelling. */
#pragma once

#include "glsl.h"

/* glGetUniformLocation, and one line on standard error if the shaders do not declare the name.
 * For a uniform that only some of your programs have, call glGetUniformLocation itself. */
GLint uniform(GLuint program, const char *name);

/* Tells uniform() what a program's shaders declare. shader_program() calls it. */
void note_uniforms(GLuint program, GlslSource vertex, GlslSource fragment);
