#include "lab/import/live_shaders.h"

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
    /* A failed link would spoil the program in use, so try on a spare first. */
    GLuint trial = glCreateProgram();
    program->error.text[0] = '\0';
    if (glsl_link(trial, (GlslSource){.name = program->vertex.name, live->vertex.newest},
                  (GlslSource){.name = program->fragment.name, live->fragment.newest},
                  &program->error)) {
        replace_text(&live->vertex.working, live->vertex.newest);
        replace_text(&live->fragment.working, live->fragment.newest);
        program->vertex.text = live->vertex.working;
        program->fragment.text = live->fragment.working;
        glsl_link(program->id, program->vertex, program->fragment, &program->error);
    }
    glDeleteProgram(trial);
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
