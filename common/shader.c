#include "shader.h"

#include "load/bytes.h"

#include <stb_ds.h>

static Program *programs;

static GlslSource built_in(const char *name)
{
    Bytes file = embedded_file(embedded_shaders, name);
    return (GlslSource){.name = name,
                        file.data ? without_bom(file).data
                                  : "#error there is no such file in shaders/"};
}

GLuint shader_program(const char *vertex_file, const char *fragment_file)
{
    Program program = {glCreateProgram(), built_in(vertex_file), built_in(fragment_file), {""}};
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
