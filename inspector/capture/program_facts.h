/* What a draw's shaders do, as far as GL and their text tell. */
#pragma once

#include "inspector/capture/newer_gl.h"

enum { MAX_SAMPLERS = 32 };

typedef struct {
    GLuint program;
    GLint location;
    GLenum type;
} Sampler;

typedef struct {
    GLuint program;
    bool has_fragment_shader, may_discard, has_subroutines;
    bool writes_memory;     /* atomic counters, images or storage buffers */
    bool reads_framebuffer; /* it blends by itself, with framebuffer fetch */
    Sampler samplers[MAX_SAMPLERS];
    int sampler_count;
} ProgramFacts;

/* Of the program in use; or if that is 0, of all the programs in the bound pipeline. */
ProgramFacts draw_facts(GLuint program_in_use);

/* The facts are kept. Note them after each link, since the shaders may be detached afterwards. */
void program_facts_note(GLuint program);
void program_facts_forget(GLuint program);
void program_facts_forget_all(void);

/* Each context has its own facts. This takes up another's, and returns those that were in use. */
ProgramFacts *program_facts_exchange(ProgramFacts *others);
