#include "inspector/record/lists.h"

#include "inspector/capture/gl_constants.h"
#include "inspector/record/foreign_gl.h"

#include <stb_ds.h>
#include <string.h>

/* Old programs choose small names for their lists without asking GL, so ours are large. */
enum { FIRST_OWN_NAME = 1 << 20 };

/* A short list holds objects, which a fix may reorder. A long one is a mesh, polygon by polygon. */
enum { STEPS_OF_SHORT_LIST = 64 };

GLuint lists_own_name(Lists *lists)
{
    GLuint name = lists->last_own_name ? lists->last_own_name + 1 : FIRST_OWN_NAME;
    while (foreign_gl.is_list(name))
        name++;
    lists->last_own_name = name;
    return name;
}

const List *lists_find(const Lists *lists, GLuint name)
{
    for (int i = 0; i < arrlen(lists->known); i++)
        if (lists->known[i].name == name)
            return &lists->known[i];
    return NULL;
}

void lists_delete(Lists *lists, GLuint first, int count)
{
    for (int i = (int)arrlen(lists->known) - 1; i >= 0; i--) {
        List list = lists->known[i];
        if (list.name < first || (int64_t)list.name - first >= count)
            continue;
        for (int step = 0; step < arrlen(list.steps); step++)
            if (list.steps[step].part)
                foreign_gl.delete_lists(list.steps[step].part, 1);
        arrfree(list.steps);
        arrdelswap(lists->known, i);
    }
}

void lists_begin_part(Lists *lists)
{
    lists->part = (ListStep){.part = lists_own_name(lists)};
    foreign_gl.new_list(lists->part.part, GL_COMPILE);
}

ListStep lists_end_part(Lists *lists)
{
    foreign_gl.end_list();
    lists->part.is_entangled |= lists->is_in_primitive;
    lists->is_in_primitive = false;
    arrput(lists->open.steps, lists->part);
    return lists->part;
}

void lists_begin(Lists *lists, GLuint name, bool executes)
{
    lists->open = (List){.name = name};
    lists->executes = executes;
    lists_begin_part(lists);
}

void lists_end(Lists *lists)
{
    foreign_gl.new_list(lists->open.name, GL_COMPILE);
    for (int i = 0; i < arrlen(lists->open.steps); i++) {
        const ListStep *step = &lists->open.steps[i];
        if (step->part)
            foreign_gl.call_list(step->part);
        else
            call_repeat(&step->call);
    }
    foreign_gl.end_list();
    lists_delete(lists, lists->open.name, 1);
    arrput(lists->known, lists->open);
    lists->open = (List){0};
}

static bool any_list_has_state(const Lists *lists)
{
    for (int i = 0; i < arrlen(lists->known); i++)
        for (int step = 0; step < arrlen(lists->known[i].steps); step++)
            if (!lists->known[i].steps[step].part)
                return true;
    return false;
}

static void note_draw(ListStep *part, const Call *call)
{
    GLenum mode = mode_of_draw(call);
    if (!part->draws || has_faces(mode))
        part->mode = mode;
    part->draws = true;
}

bool lists_part_takes(Lists *lists, const Call *call)
{
    if (call->id == CALL_EndList)
        return false;
    if (call->id == CALL_End) {
        lists->part.is_entangled |= !lists->is_in_primitive;
        lists->is_in_primitive = false;
        return true;
    }
    if (lists->is_in_primitive)
        return true;
    bool draws = call_kinds[call->id].role == ROLE_DRAWS && call->id != CALL_CallList;
    if (!draws && call->id != CALL_Begin)
        return false;
    lists->is_in_primitive = call->id == CALL_Begin;
    /* Which lists glCallLists means is settled only when it is executed. */
    if (call->id == CALL_CallLists && any_list_has_state(lists))
        lists->part.is_entangled = true;
    note_draw(&lists->part, call);
    return true;
}

bool lists_part_is_done(const Lists *lists)
{
    return lists->part.draws && !lists->is_in_primitive &&
           arrlen(lists->open.steps) < STEPS_OF_SHORT_LIST;
}

static bool is_step(CallId id)
{
    /* What a pointer pointed to may be gone by the time that the list is called. */
    if (strpbrk(call_kinds[id].kinds, "psvw") || id == CALL_GenerateMipmap)
        return false;
    Role role = call_kinds[id].role;
    return role == ROLE_SETS || role == ROLE_CLEARS || role == ROLE_SHADES || id == CALL_CallList ||
           id == CALL_Viewport || id == CALL_UseProgram || id == CALL_PushAttrib ||
           id == CALL_MatrixMode || id == CALL_PushMatrix || id == CALL_PopMatrix ||
           id == CALL_DrawBuffer || id == CALL_CopyPixels || id == CALL_Accum ||
           id == CALL_BlitFramebuffer;
}

bool lists_add_step(Lists *lists, const Call *call)
{
    if (!is_step(call->id))
        return false;
    arrput(lists->open.steps, (ListStep){.call = *call});
    return true;
}

void lists_note_leftover(Lists *lists, const Call *call)
{
    if (call_kinds[call->id].role == ROLE_CLEARS || call->id == CALL_DrawBuffers) {
        lists->part.is_entangled = true;
        lists->part.draws = true;
    }
}

GLuint called_list(const Call *call_lists, int index)
{
    const void *names = (const void *)(intptr_t)call_lists->arguments[2];
    GLuint base = gl_integer(GL_LIST_BASE);
    switch ((GLenum)call_lists->arguments[1]) {
    case GL_BYTE:
        return base + ((const GLbyte *)names)[index];
    case GL_UNSIGNED_BYTE:
        return base + ((const GLubyte *)names)[index];
    case GL_SHORT:
        return base + ((const GLshort *)names)[index];
    case GL_UNSIGNED_SHORT:
        return base + ((const GLushort *)names)[index];
    case GL_INT:
    case GL_UNSIGNED_INT:
        return base + ((const GLuint *)names)[index];
    default:
        return 0;
    }
}

GLenum mode_of_draw(const Call *call)
{
    if (argument_kind(call->id, 0) == 'P')
        return (GLenum)call->arguments[0];
    if (call->id == CALL_Bitmap || call->id == CALL_DrawPixels)
        return GL_POINTS;
    bool is_mesh = call->id == CALL_EvalMesh1 || call->id == CALL_EvalMesh2;
    return is_mesh && call->arguments[0] != GL_FILL ? GL_LINES : GL_TRIANGLES;
}
