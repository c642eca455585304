#include "inspector/capture/programs.h"

#include "load/allocate.h"
#include "shader.h"

#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

GLuint screen_program(const EmbeddedFile *files, const char *fragment_file)
{
    static const char vertex[] = "attribute vec3 position; attribute vec2 uv; varying vec2 v_uv;"
                                 "void main() { v_uv = uv; gl_Position = vec4(position, 1.0); }";
    GLuint program = glCreateProgram();
    glsl_link(program, (GlslSource){.name = "", vertex},
              (GlslSource){.name = "", embedded_file(files, fragment_file).data}, &(Message){""});
    return program;
}

typedef struct {
    GLuint id;
    char *texts[2]; /* what it was made from */
} Twin;

static void renew(Twin *twin, const Program *program)
{
    const char *texts[] = {program->vertex.text, program->fragment.text};
    if (twin->texts[0] && !strcmp(twin->texts[0], texts[0]) && !strcmp(twin->texts[1], texts[1]))
        return;
    for (int i = 0; i < COUNT(texts); i++) {
        free(twin->texts[i]);
        twin->texts[i] = copy_text(texts[i], strlen(texts[i]));
    }
    GlslSource fragment = program->fragment;
    fragment.before = embedded_file(inspector_files, "capture/twin_start.frag").data;
    fragment.after = embedded_file(inspector_files, "capture/twin.frag").data;
    glDeleteProgram(twin->id);
    twin->id = glCreateProgram();
    if (!glsl_link(twin->id, program->vertex, fragment, &(Message){""})) {
        glDeleteProgram(twin->id);
        twin->id = 0;
    }
}

GLuint twin_program(GLuint program)
{
    static Twin *twins;
    const Program *programs = shader_programs();
    for (int i = 0; i < arrlen(programs); i++) {
        if (i == arrlen(twins))
            arrput(twins, (Twin){0});
        if (programs[i].id == program) {
            renew(&twins[i], &programs[i]);
            return twins[i].id;
        }
    }
    return 0;
}
