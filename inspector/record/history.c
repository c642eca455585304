#include "inspector/record/history.h"

#include "inspector/capture/gl_constants.h"
#include "inspector/capture/program_facts.h"
#include "inspector/capture/texture_uploads.h"
#include "inspector/record/foreign_gl.h"

#include <stb_ds.h>

/* GL frees a deleted program as soon as another is used, and the reader uses programs of its own.
 * So the deletion waits until the program itself moves on. */
bool history_before(History *history, const Call *call)
{
    if (call->id != CALL_DeleteProgram)
        return true;
    GLuint program = (GLuint)call->arguments[0];
    if (program && program == (GLuint)gl_integer(GL_CURRENT_PROGRAM)) {
        history->doomed_program = program;
        return false;
    }
    program_facts_forget(program);
    return true;
}

static void delete_doomed_program(History *history)
{
    program_facts_forget(history->doomed_program);
    glDeleteProgram(history->doomed_program);
    history->doomed_program = 0;
}

bool history_needs(CallId id)
{
    static const CallId needed[] = {CALL_BeginQuery,
                                    CALL_BeginQueryARB,
                                    CALL_BeginQueryEXT,
                                    CALL_BeginQueryIndexed,
                                    CALL_EndQuery,
                                    CALL_EndQueryARB,
                                    CALL_EndQueryEXT,
                                    CALL_EndQueryIndexed,
                                    CALL_BeginTransformFeedback,
                                    CALL_ResumeTransformFeedback,
                                    CALL_EndTransformFeedback,
                                    CALL_PauseTransformFeedback,
                                    CALL_BeginConditionalRender,
                                    CALL_EndConditionalRender,
                                    CALL_LinkProgram,
                                    CALL_ProgramBinary,
                                    CALL_UseProgram,
                                    CALL_DeleteProgram,
                                    CALL_TexImage2D,
                                    CALL_CompressedTexImage2D,
                                    CALL_CopyTexImage2D,
                                    CALL_TexStorage2D};
    for (int i = 0; i < COUNT(needed); i++)
        if (needed[i] == id)
            return true;
    return false;
}

static void note_query(History *history, GLenum target, bool begins)
{
    for (int i = (int)arrlen(history->open_queries) - 1; i >= 0; i--)
        if (history->open_queries[i] == target)
            arrdelswap(history->open_queries, i);
    if (begins && target != GL_TIME_ELAPSED)
        arrput(history->open_queries, target);
}

/* `width_at` is the place of the width among the call's arguments. The height follows it. */
static void note_upload(const Call *call, int level, int width_at)
{
    if (!newer_gl.get_level_parameter)
        texture_upload_note((GLenum)call->arguments[0], level,
                            (TextureUpload){.width = (int)call->arguments[width_at],
                                            .height = (int)call->arguments[width_at + 1],
                                            .format = (GLenum)call->arguments[2]});
}

static void note_link(GLuint program)
{
    Silence silence = silence_begin();
    program_facts_note(program);
    silence_end(silence);
}

void history_after(History *history, const Call *call)
{
    const double *arguments = call->arguments;
    switch (call->id) {
    case CALL_BeginQuery:
    case CALL_BeginQueryARB:
    case CALL_BeginQueryEXT:
    case CALL_BeginQueryIndexed:
        note_query(history, (GLenum)arguments[0], true);
        break;
    case CALL_EndQuery:
    case CALL_EndQueryARB:
    case CALL_EndQueryEXT:
    case CALL_EndQueryIndexed:
        note_query(history, (GLenum)arguments[0], false);
        break;
    case CALL_BeginTransformFeedback:
    case CALL_ResumeTransformFeedback:
        history->feeds_back = true;
        break;
    case CALL_EndTransformFeedback:
    case CALL_PauseTransformFeedback:
        history->feeds_back = false;
        break;
    case CALL_BeginConditionalRender:
        history->condition = (GLuint)arguments[0];
        history->condition_mode = (GLenum)arguments[1];
        break;
    case CALL_EndConditionalRender:
        history->condition = 0;
        break;
    case CALL_LinkProgram:
    case CALL_ProgramBinary:
        note_link((GLuint)arguments[0]);
        break;
    case CALL_UseProgram:
        if (history->doomed_program && history->doomed_program != arguments[0])
            delete_doomed_program(history);
        break;
    case CALL_TexImage2D:
    case CALL_CompressedTexImage2D:
        note_upload(call, (int)arguments[1], 3);
        break;
    case CALL_CopyTexImage2D:
        note_upload(call, (int)arguments[1], 5);
        break;
    case CALL_TexStorage2D:
        note_upload(call, 0, 3);
        break;
    default:
        break;
    }
}

bool history_condition_fails(const History *history)
{
    if (!history->condition || !foreign_gl.get_query)
        return false;
    /* With a query buffer bound, the answer would be written into that. */
    GLint buffer = foreign_gl.has_query_buffers ? gl_integer(GL_QUERY_BUFFER_BINDING) : 0;
    GLuint passed = 1;
    if (buffer)
        glBindBuffer(GL_QUERY_BUFFER, 0);
    foreign_gl.get_query(history->condition, GL_QUERY_RESULT, &passed);
    if (buffer)
        glBindBuffer(GL_QUERY_BUFFER, buffer);
    bool inverted = history->condition_mode >= GL_QUERY_WAIT_INVERTED;
    return inverted ? passed != 0 : passed == 0;
}
