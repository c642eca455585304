#include "shader.h"

#include "load/allocate.h"
#include "load/bytes.h"

#include <stb_ds.h>
#include <string.h>

static Program *programs;

static GlslSource built_in(const char *name)
{
    Bytes file = embedded_file(embedded_shaders, name);
    return (GlslSource){.name = name,
                        file.data ? without_bom(file).data
                                  : "#error there is no such file in shaders/"};
}

static GlslSource included_by(GlslSource source)
{
    const char *start = "\n#include \"", *line = strstr(source.text, start);
    if (!line)
        return (GlslSource){0};
    line += strlen(start);
    return built_in(copy_text(line, strcspn(line, "\"\n")));
}

GLuint shader_program(const char *vertex_file, const char *fragment_file)
{
    Program program = {glCreateProgram(), built_in(vertex_file),
                       .fragment = built_in(fragment_file)};
    program.included = included_by(program.fragment);
    program.fragment.included = program.included.text;
    glsl_link(program.id, program.vertex, program.fragment, &program.error);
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
