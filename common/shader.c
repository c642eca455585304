#include "shader.h"

#include "built_in.h"
#include "load/allocate.h"

#include <stb_ds.h>
#include <string.h>

static Program *programs;

/* A missing file sets the error, and reads as empty. */
static GlslSource built_in(const char *name, Message *error)
{
    Bytes file;
    bool found = find_built_in(embedded_shaders, "shaders", name, &file, error);
    return (GlslSource){.name = name, .text = found ? without_bom(file).data : ""};
}

static GlslSource included_by(GlslSource source, Message *error)
{
    const char *start = "\n#include \"", *line = strstr(source.text, start);
    if (!line)
        return (GlslSource){0};
    line += strlen(start);
    return built_in(copy_text(line, strcspn(line, "\"\n")), error);
}

GLuint shader_program(const char *vertex_file, const char *fragment_file)
{
    Program program = {.id = glCreateProgram()};
    program.vertex = built_in(vertex_file, &program.error);
    program.fragment = built_in(fragment_file, &program.error);
    program.included = included_by(program.fragment, &program.error);
    program.fragment.included = program.included.text;

    bool all_found = !program.error.text[0];
    if (all_found && glsl_link(program.id, program.vertex, program.fragment, &program.error))
        note_uniforms(program.id, program.vertex, program.fragment);
    arrput(programs, program);
    return program.id;
}

Program *shader_programs(void)
{
    return programs;
}

const char *shader_error(void)
{
    for (int i = 0; i < arrlen(programs); i++)
        if (programs[i].error.text[0])
            return programs[i].error.text;
    return NULL;
}
