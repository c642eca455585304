#include "uniform.h"

#include "load/allocate.h"

#include <stb_ds.h>
#include <stdio.h>
#include <string.h>

#define WORD_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

/* GL cannot be asked for these names, because its compiler drops a uniform that is not used. */
typedef struct {
    GLuint program;
    Message files;
    char **names; /* an stb_ds array: those that are declared, and those already reported */
} Uniforms;

static Uniforms *all_uniforms; /* an stb_ds array */

/* A token is a comment, a word, or else one character. */
static size_t token_length(const char *text)
{
    if (strncmp(text, "//", 2) == 0)
        return strcspn(text, "\n");
    const char *comment_end = strncmp(text, "/*", 2) == 0 ? strstr(text + 2, "*/") : NULL;
    if (comment_end)
        return (size_t)(comment_end + 2 - text);
    size_t word = strspn(text, WORD_CHARACTERS);
    return word ? word : 1;
}

static bool spells(const char *text, size_t length, const char *word)
{
    return strlen(word) == length && strncmp(text, word, length) == 0;
}

/* Takes every word between `uniform` and its semicolon. The types among them do no harm. */
static void add_declared(Uniforms *uniforms, const char *text)
{
    bool in_declaration = false;
    while (text && *text) {
        size_t length = token_length(text);
        if (spells(text, length, "uniform"))
            in_declaration = true;
        else if (*text == ';')
            in_declaration = false;
        else if (in_declaration && strchr(WORD_CHARACTERS, *text))
            arrput(uniforms->names, copy_text(text, length));
        text += length;
    }
}

void note_uniforms(GLuint program, GlslSource vertex, GlslSource fragment)
{
    Uniforms uniforms = {program, .files = message("%s and %s", vertex.name, fragment.name)};
    add_declared(&uniforms, vertex.text);
    add_declared(&uniforms, fragment.text);
    add_declared(&uniforms, fragment.included);
    arrput(all_uniforms, uniforms);
}

static void report_if_unknown(Uniforms *uniforms, const char *name)
{
    size_t length = strcspn(name, "[."); /* "lights[2].color" is declared as "lights" */
    for (int i = 0; i < arrlen(uniforms->names); i++)
        if (spells(name, length, uniforms->names[i]))
            return;
    arrput(uniforms->names, copy_text(name, length));
    fprintf(stderr, "The shaders %s have no uniform named \"%s\", so setting it does nothing.\n",
            uniforms->files.text, name);
}

GLint uniform(GLuint program, const char *name)
{
    GLint location = glGetUniformLocation(program, name);
    for (int i = 0; location < 0 && i < arrlen(all_uniforms); i++)
        if (all_uniforms[i].program == program)
            report_if_unknown(&all_uniforms[i], name);
    return location;
}
