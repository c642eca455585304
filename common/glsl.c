#include "glsl.h"

#include "context.h"
#include "load/allocate.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *preamble(void)
{
    if (gl_features.api == GL_API_DESKTOP)
        return "#version 120\n#define lowp\n#define mediump\n#define highp\n";
    return "";
}

/* Overwrites, up to the character `last`, each statement that starts a line with these words.
 * Spaces keep the line numbers right. */
static void blank_out(char *text, const char *words, const char *last)
{
    for (char *line = text; *line; line += strcspn(line, "\n")) {
        line += strspn(line, " \t\r\n");
        if (strncmp(line, words, strlen(words)) != 0)
            continue;
        size_t length = strcspn(line, last);
        memset(line, ' ', length + (line[length] == ';'));
    }
}

static long count_lines(const char *text)
{
    long lines = 0;
    for (; *text; text++)
        lines += *text == '\n';
    return lines;
}

/* Drivers start an error with "0:12(5):", "ERROR: 0:12:" or "0(12) :". */
static bool explain(const char *name, const char *log, long lines_added, Message *error)
{
    const char *line = strstr(log, "error"), *shouted = strstr(log, "ERROR");
    line = shouted ? shouted : line ? line : log;
    while (line > log && line[-1] != '\n')
        line--;
    Message first = message("%.*s", (int)strcspn(line, "\n"), line);

    const char *zero = strchr(first.text, '0');
    if (!zero || !zero[1] || !strchr(":(", zero[1]) || !isdigit((unsigned char)zero[2]))
        return fail(error, "%s: %s", name, printable(first.text).text);
    char *rest;
    long number = strtol(zero + 2, &rest, 10) - lines_added;
    rest += strspn(rest, "()0123456789");
    rest += strspn(rest, ": ");
    return fail(error, "%s:%ld: %s", name, number > 1 ? number : 1, printable(rest).text);
}

static char *with_include(GlslSource source)
{
    const char *line = source.included ? strstr(source.text, "\n#include") : NULL;
    if (!line)
        return copy_text(source.text, strlen(source.text));
    line++;
    size_t size = strlen(source.text) + strlen(source.included) + 1;
    char *text = allocate(size, 1);
    snprintf(text, size, "%.*s%s%s", (int)(line - source.text), source.text, source.included,
             line + strcspn(line, "\n"));
    return text;
}

static bool attach(GLuint program, GLenum stage, GlslSource source, Message *error)
{
    char *text = with_include(source);
    long lines_added = count_lines(preamble()) + count_lines(text) - count_lines(source.text);
    blank_out(text, "#version 100", "\n"); /* only the preamble may come first */
    if (gl_features.api == GL_API_DESKTOP)
        blank_out(text, "precision ", ";\n");

    const char *parts[] = {preamble(), text};
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, COUNT(parts), parts, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    free(text);

    GLint compiled;
    char log[2048] = "";
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled)
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
    return compiled || explain(source.name, log, lines_added, error);
}

static bool link_attached(GLuint program, const char *names, Message *error)
{
    glBindAttribLocation(program, ATTRIBUTE_POSITION, "position");
    glBindAttribLocation(program, ATTRIBUTE_NORMAL, "normal");
    glBindAttribLocation(program, ATTRIBUTE_UV, "uv");
    glBindAttribLocation(program, ATTRIBUTE_COLOR, "color");
    glLinkProgram(program);

    GLint linked;
    char log[2048] = "";
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked)
        glGetProgramInfoLog(program, sizeof log, NULL, log);
    return linked || explain(names, log, 0, error);
}

/* Not as soon as they are attached, as GL allows: Emscripten would forget them. */
static void delete_shaders(GLuint program)
{
    GLuint shaders[2];
    GLsizei count = 0;
    glGetAttachedShaders(program, COUNT(shaders), &count, shaders);
    for (int i = 0; i < count; i++) {
        glDetachShader(program, shaders[i]);
        glDeleteShader(shaders[i]);
    }
}

bool glsl_link(GLuint program, GlslSource vertex, GlslSource fragment, Message *error)
{
    delete_shaders(program);
    return attach(program, GL_VERTEX_SHADER, vertex, error) &&
           attach(program, GL_FRAGMENT_SHADER, fragment, error) &&
           link_attached(program, message("%s with %s", vertex.name, fragment.name).text, error);
}

void glsl_delete(GLuint program)
{
    if (program)
        delete_shaders(program);
    glDeleteProgram(program);
}
