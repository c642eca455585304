#include "shader.h"

#include "load/allocate.h"
#include "load/file.h"
#include "load/system.h"

#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name;
    char *newest;  /* as last read */
    char *working; /* as last built */
} ShaderFile;

typedef struct {
    GLuint id, twin;
    ShaderFile vertex, fragment;
    Message error;
} Program;

static Program *programs;
static Message folder_error;

static void replace_text(char **text, const char *with)
{
    free(*text);
    *text = copy_text(with, strlen(with));
}

static bool link_newest(Program *program, GLuint into)
{
    program->error.text[0] = '\0';
    return glsl_link(into, (GlslSource){.name = program->vertex.name, program->vertex.newest},
                     (GlslSource){.name = program->fragment.name, program->fragment.newest},
                     &program->error);
}

static void build(Program *program)
{
    link_newest(program, program->id);
    replace_text(&program->vertex.working, program->vertex.newest);
    replace_text(&program->fragment.working, program->fragment.newest);
    glDeleteProgram(program->twin);
    program->twin = 0;
}

static ShaderFile built_in(const char *name)
{
    ShaderFile file = {.name = name};
    const char *text = file_embedded(embedded_shaders, name).data;
    replace_text(&file.newest, text ? without_bom((Bytes){text, strlen(text)}).data
                                    : "#error there is no such file in shaders/");
    return file;
}

GLuint shader_program(const char *vertex_file, const char *fragment_file)
{
    Program program = {
        .id = glCreateProgram(),
        .vertex = built_in(vertex_file),
        .fragment = built_in(fragment_file),
    };
    build(&program);
    arrput(programs, program);
    return program.id;
}

/* Says whether the text changed. Editors save by emptying or renaming the file first, so one that
 * cannot be read just now counts as unchanged. */
static bool reread(ShaderFile *file, const char *folder, bool *any_found)
{
    Bytes bytes;
    Message path = message("%s/%s", folder, file->name), ignored;
    *any_found |= system_exists(path.text);
    if (!file_read(path.text, &bytes, &ignored))
        return false;
    const char *text = strlen(bytes.data) == bytes.size
                           ? without_bom(bytes).data
                           : "#error this file is UTF-16 or binary; save it as UTF-8";
    bool changed = strcmp(text, file->newest) != 0;
    if (changed)
        replace_text(&file->newest, text);
    file_free(bytes);
    return changed;
}

bool shader_reload(const char *folder)
{
    bool any_changed = false, any_found = false;
    for (Program *program = programs; program < programs + arrlen(programs); program++) {
        bool changed = reread(&program->vertex, folder, &any_found);
        changed |= reread(&program->fragment, folder, &any_found);
        if (!changed)
            continue;
        any_changed = true;
        /* A failed link would spoil the program in use, so try on a spare first. */
        GLuint trial = glCreateProgram();
        if (link_newest(program, trial))
            build(program);
        glDeleteProgram(trial);
    }

    any_changed |= any_found != !folder_error.text[0];
    folder_error = message("%s", "");
    if (!any_found)
        fail(&folder_error, "%s holds none of this demo's shaders, such as %s",
             printable(folder).text, programs[0].fragment.name);
    return any_changed;
}

const char *shader_error(void)
{
    for (int i = 0; i < arrlen(programs); i++)
        if (programs[i].error.text[0])
            return programs[i].error.text;
    return folder_error.text[0] ? folder_error.text : NULL;
}

GLuint shader_twin(GLuint program, const char *before, const char *after)
{
    for (Program *found = programs; found < programs + arrlen(programs); found++) {
        if (found->id != program)
            continue;
        if (found->twin)
            return found->twin;
        GlslSource vertex = {.name = found->vertex.name, found->vertex.working};
        GlslSource fragment = {found->fragment.name, found->fragment.working, before, after};
        GLuint twin = glCreateProgram();
        if (glsl_link(twin, vertex, fragment, &(Message){""}))
            return found->twin = twin;
        glDeleteProgram(twin);
    }
    return 0;
}
