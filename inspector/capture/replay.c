#include "inspector/capture/replay.h"

#include "control.h"
#include "inspector/capture/programs.h"

#include <stdio.h>
#include <string.h>

/* The calls that only set state: name, kinds of argument, parameters, and those passed on.
 * Kinds: e enum, F blend factor, P primitive, m clear mask, b boolean, f float, i integer,
 * B framebuffer, u uniform. */
#define STATE_CALLS(X)                                                                             \
    X(Enable, "e", (GLenum a), a)                                                                  \
    X(Disable, "e", (GLenum a), a)                                                                 \
    X(BlendFunc, "FF", (GLenum a, GLenum b), a, b)                                                 \
    X(BlendFuncSeparate, "FFFF", (GLenum a, GLenum b, GLenum c, GLenum d), a, b, c, d)             \
    X(BlendEquation, "e", (GLenum a), a)                                                           \
    X(BlendEquationSeparate, "ee", (GLenum a, GLenum b), a, b)                                     \
    X(BlendColor, "ffff", (GLfloat a, GLfloat b, GLfloat c, GLfloat d), a, b, c, d)                \
    X(ColorMask, "bbbb", (GLboolean a, GLboolean b, GLboolean c, GLboolean d), a, b, c, d)         \
    X(DepthMask, "b", (GLboolean a), a)                                                            \
    X(DepthFunc, "e", (GLenum a), a)                                                               \
    X(CullFace, "e", (GLenum a), a)                                                                \
    X(FrontFace, "e", (GLenum a), a)                                                               \
    X(Scissor, "iiii", (GLint a, GLint b, GLsizei c, GLsizei d), a, b, c, d)                       \
    X(ClearColor, "ffff", (GLfloat a, GLfloat b, GLfloat c, GLfloat d), a, b, c, d)                \
    X(ClearDepthf, "f", (GLfloat a), a)                                                            \
    X(BindFramebuffer, "eB", (GLenum a, GLuint b), a, b)                                           \
    X(TexParameteri, "eee", (GLenum a, GLenum b, GLint c), a, b, c)                                \
    X(Uniform1f, "uf", (GLint a, GLfloat b), a, b)                                                 \
    X(Uniform1i, "ui", (GLint a, GLint b), a, b)

#define DECLARE_ID(name, ...) CALL_##name,
typedef enum { STATE_CALLS(DECLARE_ID) } CallId;

/* The functions that the hooks stand in for. */
static struct {
// NOLINTNEXTLINE(bugprone-macro-parentheses): a parameter list
#define DECLARE_POINTER(name, kinds, parameters, ...) void(GLAD_API_PTR * name) parameters;
    STATE_CALLS(DECLARE_POINTER)
    PFNGLCLEARPROC Clear;
    PFNGLDRAWARRAYSPROC DrawArrays;
    PFNGLDRAWELEMENTSPROC DrawElements;
    PFNGLUSEPROGRAMPROC UseProgram;
    PFNGLGETUNIFORMLOCATIONPROC GetUniformLocation;
} real;

static struct Watch {
    const Observer *observer;
    Replay result;
    GlState state;
    GLuint picture_framebuffer, twin;
    int draw_limit;
    bool offscreen, inside_callback;
    char uniform[64];

    /* What was last set for an observer. A frame may have 100,000 draws that all want the same. */
    GlState applied;
    bool applied_holds, demo_state_holds;
    int twin_output;
    Pixel twin_mark;
} watch;

static void set_capability(GlState *state, GLenum capability, bool enabled)
{
    if (capability == GL_BLEND)
        state->blend.enabled = enabled;
    else if (capability == GL_DEPTH_TEST)
        state->depth.test = enabled;
    else if (capability == GL_CULL_FACE)
        state->cull = enabled;
    else if (capability == GL_SCISSOR_TEST)
        state->scissor = enabled;
}

static void track(CallId id, const double *a, GlState *state)
{
    Blend *blend = &state->blend;
    vec4s color = glms_vec4_clamp((vec4s){{a[0], a[1], a[2], a[3]}}, 0, 1);
    switch (id) {
    case CALL_Enable:
    case CALL_Disable:
        set_capability(state, a[0], id == CALL_Enable);
        break;
    case CALL_BlendFunc:
    case CALL_BlendFuncSeparate:
        blend->src_rgb = a[0];
        blend->dst_rgb = a[1];
        blend->src_alpha = a[id == CALL_BlendFunc ? 0 : 2];
        blend->dst_alpha = a[id == CALL_BlendFunc ? 1 : 3];
        break;
    case CALL_BlendEquation:
    case CALL_BlendEquationSeparate:
        blend->equation_rgb = a[0];
        blend->equation_alpha = a[id == CALL_BlendEquation ? 0 : 1];
        break;
    case CALL_BlendColor:
        blend->constant = color;
        break;
    case CALL_ColorMask:
        for (int i = 0; i < 4; i++)
            blend->writes[i] = a[i];
        break;
    case CALL_DepthMask:
        state->depth.write = a[0];
        break;
    case CALL_DepthFunc:
        state->depth.func = a[0];
        break;
    case CALL_CullFace:
        state->cull_face = a[0];
        break;
    case CALL_FrontFace:
        state->front_face = a[0];
        break;
    case CALL_Scissor:
        state->scissor_box = (Rect){a[0], a[1], a[2], a[3]};
        break;
    case CALL_ClearColor:
        state->clear_color = color;
        break;
    case CALL_ClearDepthf:
        state->clear_depth = color.x;
        break;
    case CALL_BindFramebuffer:
        watch.offscreen = a[1] != watch.picture_framebuffer;
        break;
    default:
        break;
    }
}

static bool has_stopped(void)
{
    return watch.result.draws > 0 && watch.result.draws >= watch.draw_limit;
}

static void announce(Call call)
{
    call.uniform = watch.uniform;
    call.offscreen = watch.offscreen;
    call.skipped = call.draw ? call.draw > watch.draw_limit : has_stopped();
    if (watch.observer->call)
        watch.observer->call(watch.observer->context, &call, &watch.state);
}

static void note_state_call(CallId id, Call call)
{
    watch.applied_holds &= call.kinds[0] == 'u';
    if (watch.inside_callback)
        return;
    track(id, call.arguments, &watch.state);
    announce(call);
}

#define DEFINE_HOOK(function, argument_kinds, parameters, ...)                                     \
    static void GLAD_API_PTR hook_##function parameters                                            \
    {                                                                                              \
        real.function(__VA_ARGS__);                                                                \
        note_state_call(CALL_##function,                                                           \
                        (Call){#function, argument_kinds, .arguments = {__VA_ARGS__}});            \
    }
STATE_CALLS(DEFINE_HOOK)

static void leave_callback(void)
{
    watch.inside_callback = watch.demo_state_holds = false;
}

/* Undoes what observers did, before one of the demo's own calls reaches GL. */
static void restore_demo_state(void)
{
    watch.inside_callback = true;
    if (!watch.demo_state_holds)
        gl_state_apply(&watch.state);
    if (watch.twin)
        twin_write(TWIN_SOURCE, (Pixel){0});
    watch.inside_callback = false;
    watch.demo_state_holds = true;
}

static void GLAD_API_PTR hook_Clear(GLbitfield mask)
{
    if (!watch.inside_callback) {
        announce((Call){"Clear", "m", .arguments = {mask}});
        if (has_stopped() && !watch.offscreen)
            return;
        if (watch.observer->clear && !watch.offscreen) {
            watch.inside_callback = true;
            watch.observer->clear(watch.observer->context, mask, &watch.state);
            leave_callback();
            return;
        }
        restore_demo_state();
    }
    real.Clear(mask);
}

/* Says whether the draw should still go to GL as it is. */
static bool note_draw(Call call, Draw draw)
{
    if (watch.inside_callback)
        return true;
    call.draw = draw.number = ++watch.result.draws;
    announce(call);
    if (draw.number > watch.draw_limit && !watch.offscreen) /* a demo may read those back */
        return false;
    watch.result.offscreen_draws += watch.offscreen;
    if (!watch.observer->draw || watch.offscreen) {
        restore_demo_state();
        return true;
    }

    watch.result.missing_twin |= !watch.twin;
    if (watch.twin) {
        watch.inside_callback = true;
        watch.observer->draw(watch.observer->context, &draw, &watch.state);
        leave_callback();
    }
    return false;
}

static void GLAD_API_PTR hook_DrawArrays(GLenum mode, GLint first, GLsizei count)
{
    if (note_draw((Call){"DrawArrays", "Pii", .arguments = {mode, first, count}},
                  (Draw){.mode = mode, .first = (size_t)first, .count = count}))
        real.DrawArrays(mode, first, count);
}

static void GLAD_API_PTR hook_DrawElements(GLenum mode, GLsizei count, GLenum type,
                                           const void *offset)
{
    if (note_draw((Call){"DrawElements", "Piei", .arguments = {mode, count, type, (size_t)offset}},
                  (Draw){.mode = mode, .index_type = type, (size_t)offset, count}))
        real.DrawElements(mode, count, type, offset);
}

static GLuint twin_of(GLuint program)
{
    return watch.observer->draw ? twin_program(program) : 0;
}

static void GLAD_API_PTR hook_UseProgram(GLuint program)
{
    watch.twin = twin_of(program);
    watch.twin_output = -1;
    real.UseProgram(watch.twin ? watch.twin : program);
}

static GLint GLAD_API_PTR hook_GetUniformLocation(GLuint program, const GLchar *name)
{
    snprintf(watch.uniform, sizeof watch.uniform, "%s", name);
    GLuint twin = twin_of(program);
    return real.GetUniformLocation(twin ? twin : program, name);
}

void twin_write(TwinOutput output, Pixel mark)
{
    if (watch.twin_output == (int)output && memcmp(&mark, &watch.twin_mark, sizeof mark) == 0)
        return;
    watch.twin_output = output;
    watch.twin_mark = mark;
    glUniform1i(real.GetUniformLocation(watch.twin, "twin_output"), (GLint)output);
    glUniform4fv(real.GetUniformLocation(watch.twin, "twin_mark"), 1, color_from_pixel(mark).raw);
}

#define HOOKED_CALLS(X)                                                                            \
    STATE_CALLS(X)                                                                                 \
    X(Clear, ) X(DrawArrays, ) X(DrawElements, ) X(UseProgram, ) X(GetUniformLocation, )
#define INSTALL(name, ...) real.name = glad_gl##name, glad_gl##name = hook_##name;
#define RESTORE(name, ...) glad_gl##name = real.name;

static Frame begin_frame(const Drawing *drawing, const Target *target)
{
    Frame frame = drawing->frame;
    frame.framebuffer = target->framebuffer;
    gl_state_reset(target->framebuffer, (Rect){0, 0, frame.width, frame.height});
    return frame;
}

Replay drawing_replay(const Drawing *drawing, const Target *target, const Observer *observer)
{
    /* A demo that forgets to clear must not show what the last frame left. */
    Frame frame = begin_frame(drawing, target);
    const GLbitfield everything = GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT;
    if (observer->clear) {
        observer->clear(observer->context, everything, &gl_state_default);
        gl_state_apply(&gl_state_default);
    } else {
        glClear(everything);
    }

    watch = (struct Watch){.observer = observer,
                           .state = gl_state_default,
                           .picture_framebuffer = target->framebuffer,
                           .draw_limit = drawing->draw_limit,
                           .demo_state_holds = true};
    HOOKED_CALLS(INSTALL)
    drawing->draw(drawing->context, &frame);
    HOOKED_CALLS(RESTORE)
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    watch.result.final_state = watch.state;
    return watch.result;
}

void drawing_draw(const Drawing *drawing, const Target *target)
{
    if (drawing->draw_limit != ALL) {
        drawing_replay(drawing, target, &(Observer){0});
        return;
    }
    Frame frame = begin_frame(drawing, target);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    drawing->draw(drawing->context, &frame);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
}

/* The vertices that a primitive has, and how many lie between its first and the next one's. */
static void measure(const Draw *draw, int *size, int *stride)
{
    GLenum mode = draw->mode;
    *size = mode == GL_TRIANGLES || mode == GL_TRIANGLE_STRIP ? 3
            : mode == GL_LINES || mode == GL_LINE_STRIP       ? 2
            : mode == GL_POINTS                               ? 1
                                                              : max_int(draw->count, 1);
    *stride = mode == GL_TRIANGLE_STRIP || mode == GL_LINE_STRIP ? 1 : *size;
}

int draw_primitives(const Draw *draw)
{
    int size, stride;
    measure(draw, &size, &stride);
    return draw->count < size ? 0 : (draw->count - size) / stride + 1;
}

void draw_part(const Draw *draw, int first, int count, const GlState *state)
{
    if (count == 0)
        return;
    if (!watch.applied_holds || !gl_state_draws_alike(state, &watch.applied))
        gl_state_apply(state);
    watch.applied = *state;
    watch.applied_holds = true;
    if (draw->mode == GL_TRIANGLE_STRIP && first % 2 == 1) /* odd ones wind the other way */
        glFrontFace(state->front_face == GL_CCW ? GL_CW : GL_CCW);

    int size, stride;
    measure(draw, &size, &stride);
    size_t skipped = (size_t)first * (size_t)stride;
    int vertices = (count - 1) * stride + size;
    GLenum type = draw->index_type;
    size_t index_size = type == GL_UNSIGNED_INT ? 4 : type == GL_UNSIGNED_SHORT ? 2 : 1;
    if (type)
        glDrawElements(draw->mode, vertices, type,
                       (const void *)(draw->first + skipped * index_size));
    else
        glDrawArrays(draw->mode, (GLint)(draw->first + skipped), vertices);
}
