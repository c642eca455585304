/* Programs from the files in shaders/. */
#pragma once

#include "glsl.h"
#include "uniform.h"

/* GLSL has no #include, but here a fragment shader may have one such line. */
GLuint shader_program(const char *vertex_file, const char *fragment_file);

/* The rest is for main(). */

typedef struct {
    GLuint id;
    GlslSource vertex, fragment, included;
    Message error; /* why it does not build, or "" */
} Program;

/* Every program made so far, as an stb_ds array. */
Program *shader_programs(void);

/* The first of their errors, or NULL. */
const char *shader_error(void);
