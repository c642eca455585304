#include "lab/import/live_shaders.h"

#include "inspector/capture/gl_state.h"
#include "inspector/capture/programs.h"
#include "lab/system/file.h"
#include "lab/system/system.h"
#include "load/allocate.h"
#include "shader.h"

#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

static void replace_text(char **text, const char *with)
{
    free(*text);
    *text = copy_text(with, strlen(with));
}

/* Says whether the text changed. Editors save by emptying or renaming the file first, so one that
 * cannot be read just now counts as unchanged. */
static bool reread(const char *folder, GlslSource source, LiveText *live, bool *any_found)
{
    if (!live->newest)
        replace_text(&live->newest, source.text);
    Bytes bytes;
    Message path = message("%s/%s", folder, source.name);
    *any_found |= system_exists(path.text);
    if (!file_read(path.text, &bytes, &(Message){""}))
        return false;
    const char *text = strlen(bytes.data) == bytes.size
                           ? without_bom(bytes).data
                           : "#error this file is UTF-16 or binary; save it as UTF-8";
    bool changed = strcmp(text, live->newest) != 0;
    if (changed)
        replace_text(&live->newest, text);
    file_free(bytes);
    return changed;
}

static void rebuild(Program *program, LiveProgram *live)
{
    /* A failed link would spoil the program in use, so try on a spare first. That also keeps the
     * uniforms, which linking resets. */
    GlslSource vertex = {.name = program->vertex.name, live->vertex.newest};
    GlslSource fragment = {program->fragment.name, live->fragment.newest, live->included.newest};
    GLuint trial = glCreateProgram();
    GLint in_use = gl_integer(GL_CURRENT_PROGRAM);
    program->error.text[0] = '\0';
    if (glsl_link(trial, vertex, fragment, &program->error)) {
        copy_uniforms(program->id, trial);
        glsl_link(program->id, vertex, fragment, &program->error);
        copy_uniforms(trial, program->id);
        glUseProgram((GLuint)in_use);
    }
    glsl_delete(trial);
}

bool live_shaders_reload(LiveShaders *live)
{
    Program *programs = shader_programs();
    if (!live->folder || !programs)
        return false;
    bool any_changed = false, any_found = false;
    for (int i = 0; i < arrlen(programs); i++) {
        if (i == arrlen(live->programs))
            arrput(live->programs, (LiveProgram){0});
        LiveProgram *texts = &live->programs[i];
        bool changed = reread(live->folder, programs[i].vertex, &texts->vertex, &any_found);
        changed |= reread(live->folder, programs[i].fragment, &texts->fragment, &any_found);
        if (programs[i].included.name)
            changed |= reread(live->folder, programs[i].included, &texts->included, &any_found);
        if (changed)
            rebuild(&programs[i], texts);
        any_changed |= changed;
    }

    any_changed |= any_found != !live->folder_error.text[0];
    live->folder_error.text[0] = '\0';
    if (!any_found)
        fail(&live->folder_error, "%s holds none of this demo's shaders, such as %s",
             printable(live->folder).text, programs[0].fragment.name);
    return any_changed;
}

const char *live_shaders_error(const LiveShaders *live)
{
    const char *of_program = shader_error();
    return of_program ? of_program : live->folder_error.text[0] ? live->folder_error.text : NULL;
}
