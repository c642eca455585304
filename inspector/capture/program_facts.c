#include "inspector/capture/program_facts.h"

#include "inspector/capture/gl_constants.h"
#include "inspector/capture/gl_state.h"
#include "inspector/capture/programs.h"

#include <ctype.h>
#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SHADERS = 32 };

static const GLenum stages[] = {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER, GL_GEOMETRY_SHADER,
                                GL_TESS_CONTROL_SHADER, GL_TESS_EVALUATION_SHADER};

static ProgramFacts *known; /* an stb_ds array */

static void blank_comments(char *text)
{
    for (char *at = strchr(text, '/'); at; at = strchr(at + 1, '/')) {
        if (at[1] == '/') {
            memset(at, ' ', strcspn(at, "\n"));
        } else if (at[1] == '*') {
            const char *end = strstr(at + 2, "*/");
            memset(at, ' ', end ? (size_t)(end + 2 - at) : strlen(at));
        }
    }
}

static bool is_letter(char c)
{
    return isalnum((unsigned char)c) || c == '_';
}

static bool has_word(const char *text, const char *word)
{
    for (const char *at = strstr(text, word); at; at = strstr(at + 1, word))
        if ((at == text || !is_letter(at[-1])) && !is_letter(at[strlen(word)]))
            return true;
    return false;
}

/* It cuts the text up, into declarations and statements. */
static bool declares_writable_buffer(char *text)
{
    while (*text) {
        size_t length = strcspn(text, ";{}");
        char ending = text[length];
        text[length] = '\0';
        if (ending == '{' && has_word(text, "buffer") && !has_word(text, "readonly"))
            return true;
        text += ending ? length + 1 : length;
    }
    return false;
}

/* What the shaders' text says. Where there is none to read, we must assume the worst. */
typedef struct {
    bool may_write_images, may_write_buffers;
} Writes;

static Writes read_shaders(ProgramFacts *facts)
{
    GLuint shaders[MAX_SHADERS];
    GLsizei count = 0;
    glGetAttachedShaders(facts->program, MAX_SHADERS, &count, shaders);
    bool unknown = count == 0;
    Writes writes = {0};
    for (int i = 0; i < count; i++) {
        if (!glIsShader(shaders[i])) { /* Emscripten forgets a shader once it is deleted */
            unknown = true;
            continue;
        }
        GLint stage = 0;
        glGetShaderiv(shaders[i], GL_SHADER_TYPE, &stage);
        char *text = shader_source(shaders[i]);
        unknown |= !*text;
        blank_comments(text);
        facts->has_fragment_shader |= stage == GL_FRAGMENT_SHADER;
        facts->may_discard |= stage == GL_FRAGMENT_SHADER && has_word(text, "discard");
        facts->reads_framebuffer |= strstr(text, "_shader_framebuffer_fetch") != NULL;
        writes.may_write_images |= strstr(text, "imageStore") || strstr(text, "imageAtomic");
        writes.may_write_buffers |= declares_writable_buffer(text);
        free(text);
    }
    facts->has_fragment_shader |= unknown;
    return unknown ? (Writes){.may_write_images = true, .may_write_buffers = true} : writes;
}

static bool samples_2d(GLenum type)
{
    return type == GL_SAMPLER_2D || type == GL_SAMPLER_2D_SHADOW || type == GL_INT_SAMPLER_2D ||
           type == GL_UNSIGNED_INT_SAMPLER_2D || type == GL_SAMPLER_2D_MULTISAMPLE ||
           type == GL_SAMPLER_2D_RECT;
}

static ProgramFacts gather(GLuint program)
{
    ProgramFacts facts = {.program = program};
    Writes writes = read_shaders(&facts);

    Uniform *uniforms = program_uniforms(program);
    for (int i = 0; i < arrlen(uniforms); i++) {
        GLenum type = uniforms[i].type;
        if (samples_2d(type) && facts.sampler_count < MAX_SAMPLERS)
            facts.samplers[facts.sampler_count++] =
                (Sampler){.program = program, .location = uniforms[i].location, .type = type};
        if (type >= GL_IMAGE_1D && type <= GL_UNSIGNED_INT_IMAGE_2D_MULTISAMPLE_ARRAY)
            facts.writes_memory |= writes.may_write_images;
    }
    arrfree(uniforms);

    GLint counters = 0, buffers = 0;
    if (newer_gl.atomic_counters)
        glGetProgramiv(program, GL_ACTIVE_ATOMIC_COUNTER_BUFFERS, &counters);
    if (newer_gl.get_interface)
        newer_gl.get_interface(program, GL_SHADER_STORAGE_BLOCK, GL_ACTIVE_RESOURCES, &buffers);
    facts.writes_memory |= counters > 0 || (buffers > 0 && writes.may_write_buffers);

    for (int i = 0; i < newer_gl.stage_count && newer_gl.get_stage; i++) {
        GLint subroutines = 0;
        newer_gl.get_stage(program, stages[i], GL_ACTIVE_SUBROUTINE_UNIFORMS, &subroutines);
        facts.has_subroutines |= subroutines > 0;
    }
    return facts;
}

static const ProgramFacts *facts_of(GLuint program)
{
    for (int i = 0; i < arrlen(known); i++)
        if (known[i].program == program)
            return &known[i];
    arrput(known, gather(program));
    return &arrlast(known);
}

static void add_stage(ProgramFacts *all, const ProgramFacts *stage)
{
    all->has_fragment_shader |= stage->has_fragment_shader;
    all->may_discard |= stage->may_discard;
    all->has_subroutines |= stage->has_subroutines;
    all->writes_memory |= stage->writes_memory;
    all->reads_framebuffer |= stage->reads_framebuffer;
    for (int i = 0; i < stage->sampler_count && all->sampler_count < MAX_SAMPLERS; i++)
        all->samplers[all->sampler_count++] = stage->samplers[i];
}

ProgramFacts draw_facts(GLuint program_in_use)
{
    if (program_in_use)
        return *facts_of(program_in_use);
    ProgramFacts all = {0};
    GLint pipeline = newer_gl.get_pipeline ? gl_integer(GL_PROGRAM_PIPELINE_BINDING) : 0;
    for (int i = 0; i < newer_gl.stage_count && pipeline; i++) {
        GLint program = 0;
        newer_gl.get_pipeline(pipeline, stages[i], &program);
        if (program)
            add_stage(&all, facts_of(program));
    }
    return all;
}

void program_facts_note(GLuint program)
{
    GLint linked = GL_FALSE;
    if (glIsProgram(program))
        glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) /* a program that is in use goes on as it was */
        return;
    program_facts_forget(program);
    facts_of(program);
}

void program_facts_forget(GLuint program)
{
    for (int i = (int)arrlen(known) - 1; i >= 0; i--)
        if (known[i].program == program)
            arrdelswap(known, i);
}

void program_facts_forget_all(void)
{
    arrfree(known);
}

ProgramFacts *program_facts_exchange(ProgramFacts *others)
{
    ProgramFacts *old = known;
    known = others;
    return old;
}
