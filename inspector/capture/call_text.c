#include "inspector/capture/call_text.h"

#include "inspector/capture/gl_state.h"
#include "inspector/capture/programs.h"

#include <stb_ds.h>
#include <stdio.h>
#include <string.h>

enum { NUMBERS_SHOWN = 12 };

static Message uniform_name(CallNames *names, GLint location)
{
    GLuint program = (GLuint)gl_integer(GL_CURRENT_PROGRAM);
    for (int fresh = 0; fresh <= 1 && program && location >= 0; fresh++) {
        Uniform *uniforms = fresh ? program_uniforms(program) : NULL;
        for (int i = 0; i < arrlen(uniforms); i++) {
            struct UniformName known = {program, uniforms[i].location, ""};
            snprintf(known.name, sizeof known.name, "%.*s",
                     uniforms[i].element ? 63 : (int)strcspn(uniforms[i].name, "["),
                     uniforms[i].name);
            arrput(names->uniforms, known);
        }
        arrfree(uniforms);
        for (int i = 0; i < arrlen(names->uniforms); i++)
            if (names->uniforms[i].program == program && names->uniforms[i].location == location)
                return message("%s", names->uniforms[i].name);
    }
    return message("%d", location);
}

/* For glUniform3fv and its like, whose name has the size of one element. */
static Message numbers_text(const Call *call, char kind, const void *numbers)
{
    int count = (call_kinds[call->id].name[strlen("Uniform")] - '0') *
                (int)fmin(call->arguments[1], NUMBERS_SHOWN + 1);
    Message text = message("{");
    for (int i = 0; numbers && i < min_int(count, NUMBERS_SHOWN); i++)
        message_add(&text, "%s%.4g", i ? ", " : "",
                    kind == 'v' ? ((const GLfloat *)numbers)[i]
                                : (float)((const GLint *)numbers)[i]);
    message_add(&text, "%s}", count > NUMBERS_SHOWN ? ", ..." : "");
    return text;
}

Message call_text(CallNames *names, const Call *call)
{
    Message text = message("%s", call_kinds[call->id].name);
    char kind;
    for (int i = 0; (kind = argument_kind(call->id, i)); i++) {
        double value = call->arguments[i];
        const void *pointer = strchr("psvw", kind) ? (const void *)(intptr_t)value : NULL;
        if (kind == 'L')
            message_add(&text, "\t%s", uniform_name(names, (GLint)value).text);
        else if (kind == 'v' || kind == 'w')
            message_add(&text, "\t%s", numbers_text(call, kind, pointer).text);
        else if (kind == 's' && pointer)
            message_add(&text, "\t\"%s\"", printable(pointer).text);
        else if (kind == 'p' || kind == 's')
            message_add(&text, "\t%s", pointer ? "..." : "NULL");
        else if (kind == 'B' && names->screen)
            message_add(&text, "\t%s", value == names->screen ? "scene" : "offscreen");
        else
            message_add(&text, kind == 'f' || kind == 'd' ? "\t%.4g" : "\t%.0f", value);
    }
    return text;
}

void call_names_free(CallNames *names)
{
    arrfree(names->uniforms);
}
