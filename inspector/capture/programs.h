/* Looking into other people's GL programs. */
#pragma once

#include <glad/gles2.h>

/* Each element of an array is one. */
typedef struct {
    char name[96];
    int element;
    GLint location;
    GLenum type;
} Uniform;

/* An stb_ds array. */
Uniform *program_uniforms(GLuint program);

/* To be freed. */
char *shader_source(GLuint shader);

/* Those of the same name and type. It leaves `to` in use. */
void copy_uniforms(GLuint from, GLuint to);

/* A copy, uniforms included, whose fragment shader keeps what the original discards. 0 if the
 * original discards nothing, or cannot be copied. */
GLuint program_without_discard(GLuint program);

/* Likewise one whose colour is its depth, low byte first and with alpha 0, for a GL without depth
 * textures. */
GLuint program_writing_depth(GLuint program);
