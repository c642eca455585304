#include "inspector/record/contexts.h"

#include "load/allocate.h"

#include <stb_ds.h>
#include <stdlib.h>

static GlContext **contexts; /* an stb_ds array */
static GlContext *in_globals;

void context_turn_to(GlContext *context)
{
    if (context == in_globals)
        return;
    ProgramFacts *facts = program_facts_exchange(context ? context->program_facts : NULL);
    TextureUpload *uploads = texture_uploads_exchange(context ? context->uploads : NULL);
    if (in_globals) {
        in_globals->features = gl_features;
        in_globals->newer = newer_gl;
        in_globals->foreign = foreign_gl;
        in_globals->program_facts = facts;
        in_globals->uploads = uploads;
    }
    if (context) {
        gl_features = context->features;
        newer_gl = context->newer;
        foreign_gl = context->foreign;
    }
    in_globals = context;
}

GlContext *context_for(const void *handle, GLADloadfunc load)
{
    for (int i = 0; i < arrlen(contexts); i++)
        if (contexts[i]->handle == handle)
            return contexts[i];
    GlContext *context = allocate(1, sizeof *context);
    *context = (GlContext){.handle = handle};
    arrput(contexts, context); // NOLINT(bugprone-sizeof-expression): it is an array of pointers
    context_turn_to(context);
    hooks_wrap(CALL_GetError, load("glGetError"));
    hooks_take_error();
    foreign_gl_load(load, &context->failure);
    hooks_drop_errors();
    return context;
}

static void free_if_gone(GlContext *context)
{
    if (context->handle || context->is_current)
        return;
    context_turn_to(NULL);
    recorder_free(&context->recorder);
    arrfree(context->program_facts);
    arrfree(context->uploads);
    free(context);
}

void context_destroyed(const void *handle)
{
    for (int i = 0; i < arrlen(contexts); i++) {
        GlContext *context = contexts[i];
        if (context->handle != handle)
            continue;
        arrdelswap(contexts, i);
        context->handle = NULL;
        free_if_gone(context);
        return;
    }
}

void context_released(GlContext *context)
{
    context->is_current = false;
    free_if_gone(context);
}
