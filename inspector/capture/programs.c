#include "inspector/capture/programs.h"

#include "glsl.h"
#include "load/allocate.h"
#include "load/message.h"

#include <ctype.h>
#include <stb_ds.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static GLint program_integer(GLuint program, GLenum name)
{
    GLint value = 0;
    glGetProgramiv(program, name, &value);
    return value;
}

Uniform *program_uniforms(GLuint program)
{
    Uniform *uniforms = NULL;
    for (int i = 0, count = program_integer(program, GL_ACTIVE_UNIFORMS); i < count; i++) {
        char name[80] = "";
        GLint size = 0;
        Uniform uniform = {0};
        glGetActiveUniform(program, (GLuint)i, sizeof name, NULL, &size, &uniform.type, name);
        char *bracket = strrchr(name, '[');
        if (size > 1 && bracket && strcmp(bracket, "[0]") == 0)
            *bracket = '\0';
        for (; uniform.element < size; uniform.element++) {
            snprintf(uniform.name, sizeof uniform.name, size > 1 ? "%s[%d]" : "%s", name,
                     uniform.element);
            uniform.location = glGetUniformLocation(program, uniform.name);
            if (uniform.location >= 0)
                arrput(uniforms, uniform);
        }
    }
    return uniforms;
}

static void copy_uniform(GLuint from, const Uniform *uniform, GLuint into, GLint to)
{
    GLenum type = uniform->type;
    GLfloat floats[16];
    GLint ints[4];
    glUseProgram(from); /* Emscripten reads only from the program in use */
    if (type == GL_FLOAT || (type >= GL_FLOAT_VEC2 && type <= GL_FLOAT_VEC4)) {
        const PFNGLUNIFORM1FVPROC set[] = {glUniform1fv, glUniform2fv, glUniform3fv, glUniform4fv};
        glGetUniformfv(from, uniform->location, floats);
        glUseProgram(into);
        set[type == GL_FLOAT ? 0 : 1 + type - GL_FLOAT_VEC2](to, 1, floats);
    } else if (type >= GL_FLOAT_MAT2 && type <= GL_FLOAT_MAT4) {
        const PFNGLUNIFORMMATRIX2FVPROC set[] = {glUniformMatrix2fv, glUniformMatrix3fv,
                                                 glUniformMatrix4fv};
        glGetUniformfv(from, uniform->location, floats);
        glUseProgram(into);
        set[type - GL_FLOAT_MAT2](to, 1, GL_FALSE, floats);
    } else {
        /* INT_VEC2 to 4, BOOL and BOOL_VEC2 to 4 follow each other; samplers are one int. */
        const PFNGLUNIFORM1IVPROC set[] = {glUniform1iv, glUniform2iv, glUniform3iv, glUniform4iv};
        glGetUniformiv(from, uniform->location, ints);
        glUseProgram(into);
        set[type >= GL_INT_VEC2 && type <= GL_BOOL_VEC4 ? (type - GL_INT_VEC2 + 1) % 4 : 0](to, 1,
                                                                                            ints);
    }
}

void copy_uniforms(GLuint from, GLuint to)
{
    Uniform *old = program_uniforms(from), *new = program_uniforms(to);
    glUseProgram(to);
    for (int i = 0; i < arrlen(old); i++)
        for (int k = 0; k < arrlen(new); k++)
            if (old[i].type == new[k].type && strcmp(old[i].name, new[k].name) == 0)
                copy_uniform(from, &old[i], to, new[k].location);
    arrfree(old);
    arrfree(new);
}

char *shader_source(GLuint shader)
{
    GLint length = 0;
    glGetShaderiv(shader, GL_SHADER_SOURCE_LENGTH, &length);
    char *text = allocate((size_t)length + 1, 1);
    glGetShaderSource(shader, length + 1, NULL, text);
    return text;
}

static bool is_letter(char c)
{
    return isalnum((unsigned char)c) || c == '_';
}

static bool blank_discards(char **source)
{
    char *text = *source;
    const size_t length = strlen("discard");
    bool found = false;
    for (char *at = text; (at = strstr(at, "discard")); at += length)
        if (at > text && !is_letter(at[-1]) && !is_letter(at[length]))
            found = memset(at, ' ', length);
    return found;
}

static GLuint build_copy(GLuint original, const GLuint shaders[2], char *const texts[2])
{
    GLuint copy = glCreateProgram();
    for (int i = 0; i < 2; i++) {
        GLint stage = 0;
        glGetShaderiv(shaders[i], GL_SHADER_TYPE, &stage);
        GLuint shader = glCreateShader((GLenum)stage);
        glShaderSource(shader, 1, (const char *const *)&texts[i], NULL);
        glCompileShader(shader);
        glAttachShader(copy, shader);
    }
    for (int i = 0; i < program_integer(original, GL_ACTIVE_ATTRIBUTES); i++) {
        char name[80] = "";
        glGetActiveAttrib(original, (GLuint)i, sizeof name, NULL, &(GLint){0}, &(GLenum){0}, name);
        glBindAttribLocation(copy, (GLuint)glGetAttribLocation(original, name), name);
    }
    glLinkProgram(copy);
    return copy;
}

/* Compiling takes longer than a probe, so the last few copies are kept. This takes the texts over.
 */
static GLuint kept_copy(GLuint program, const GLuint shaders[2], char *texts[2])
{
    static struct {
        GLuint copy;
        char *texts[2];
    } kept[16];
    static int oldest;
    int at = 0;
    while (at < COUNT(kept) && !(kept[at].copy && strcmp(kept[at].texts[0], texts[0]) == 0 &&
                                 strcmp(kept[at].texts[1], texts[1]) == 0))
        at++;
    if (at == COUNT(kept)) {
        at = oldest++ % COUNT(kept);
        glsl_delete(kept[at].copy);
        kept[at].copy = build_copy(program, shaders, texts);
    }
    for (int i = 0; i < 2; i++) {
        free(kept[at].texts[i]);
        kept[at].texts[i] = texts[i];
    }
    return kept[at].copy;
}

/* `edit` changes or replaces the fragment shader's text, and says whether it did. */
static GLuint edited_copy(GLuint program, bool (*edit)(char **text))
{
    GLuint shaders[2] = {0};
    GLsizei count = 0;
    GLint first_stage = 0;
    if (program)
        glGetAttachedShaders(program, COUNT(shaders), &count, shaders);
    if (count != 2 || !glIsShader(shaders[0]) || !glIsShader(shaders[1]))
        return 0;
    glGetShaderiv(shaders[0], GL_SHADER_TYPE, &first_stage);
    char *texts[] = {shader_source(shaders[0]), shader_source(shaders[1])};
    if (!edit(&texts[first_stage == GL_VERTEX_SHADER])) {
        free(texts[0]);
        free(texts[1]);
        return 0;
    }
    GLuint copy = kept_copy(program, shaders, texts);
    if (!program_integer(copy, GL_LINK_STATUS))
        return 0;
    copy_uniforms(program, copy);
    return copy;
}

GLuint program_without_discard(GLuint program)
{
    return edited_copy(program, blank_discards);
}

static bool append_depth_output(char **text)
{
    Message ending =
        message("\nvoid main() { its_main(); highp float depth = gl_FragCoord.z;"
                " highp vec3 shifted = floor(floor(depth * 16777215.0 + 0.5) / vec3(1.0, "
                "256.0, 65536.0));"
                " %s = vec4((shifted - vec3(shifted.yz, 0.0) * 256.0) / 255.0, 0.0); }",
                strstr(*text, "gl_FragData") ? "gl_FragData[0]" : "gl_FragColor");
    size_t size = 3 * strlen(*text) + sizeof ending;
    char *edited = allocate(size, 1), *to = edited;
    for (const char *at = *text; *at; *to++ = *at++)
        if (strncmp(at, "main", 4) == 0 && !is_letter(at[4]) && (at == *text || !is_letter(at[-1])))
            to += snprintf(to, 5, "its_");
    snprintf(to, sizeof ending, "%s", ending.text);
    free(*text);
    *text = edited;
    return true;
}

GLuint program_writing_depth(GLuint program)
{
    return edited_copy(program, append_depth_output);
}
