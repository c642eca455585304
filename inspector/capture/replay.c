#include "inspector/capture/replay.h"

#include "control.h"
#include "extra/draw_names.h"
#include "inspector/capture/texture_uploads.h"
#include "load/allocate.h"

#include <stb_ds.h>
#include <string.h>

typedef struct {
    const Drawing *drawing;
    const Observer *observer;
    GLuint picture;
    Replay seen;
    Run run;
    bool state_is_stale, mask_was_set, clear_relies_on_mask;
} Watch;

/* The vertices of one primitive, and how many lie between its first and the next one's. */
static int vertices_each(GLenum mode, int *stride)
{
    int size = mode == GL_TRIANGLES || mode == GL_TRIANGLE_STRIP ? 3
               : mode == GL_LINES || mode == GL_LINE_STRIP       ? 2
                                                                 : mode == GL_POINTS;
    *stride = mode == GL_TRIANGLE_STRIP || mode == GL_LINE_STRIP ? 1 : size;
    return size; /* 0 for a fan or a loop, which cannot be divided */
}

Span span_of(const Run *run)
{
    const Call *call = run->calls;
    int stride, size = vertices_each((GLenum)call->arguments[0], &stride);
    int vertices = (int)call->arguments[call->id == CALL_DrawArrays ? 2 : 1];
    return (Span){run, 0,
                  arrlen(run->calls) > 1 || !size ? (int)arrlen(run->calls)
                  : vertices < size               ? 0
                                                  : (vertices - size) / stride + 1};
}

static void issue_span(const void *context)
{
    const Span *span = context;
    Call call = span->run->calls[0];
    int stride, size = vertices_each((GLenum)call.arguments[0], &stride);
    if (arrlen(span->run->calls) > 1 || !size) {
        for (int i = 0; i < span->count; i++)
            call_repeat(&span->run->calls[span->first + i]);
        return;
    }
    double *a = call.arguments, vertices = (span->count - 1) * stride + size;
    if (call.id == CALL_DrawArrays) {
        a[1] += span->first * stride;
        a[2] = vertices;
    } else {
        a[1] = vertices;
        a[3] += (double)span->first * stride *
                (a[2] == GL_UNSIGNED_INT     ? 4
                 : a[2] == GL_UNSIGNED_SHORT ? 2
                                             : 1);
    }
    if (a[0] == GL_TRIANGLE_STRIP && span->first % 2 == 1) { /* odd ones wind the other way */
        GLint front = gl_integer(GL_FRONT_FACE);
        glFrontFace(front == GL_CCW ? GL_CW : GL_CCW);
        call_repeat(&call);
        glFrontFace((GLenum)front);
    } else {
        call_repeat(&call);
    }
}

Piece span_piece(const Span *span)
{
    return (Piece){issue_span, span};
}

static void end_run(Watch *watch)
{
    if (!watch->run.calls)
        return;
    watch->observer->run(watch->observer->context, &watch->run);
    GLenum error = watch->observer->error ? hooks_take_error() : GL_NO_ERROR;
    if (error)
        watch->observer->error(watch->observer->context, watch->run.calls, error, &watch->seen);
    arrfree(watch->run.calls);
}

static bool on_draw(Watch *watch, const Call *call)
{
    Replay *seen = &watch->seen;
    seen->offscreen_draws += seen->offscreen;
    seen->offscreen_blended_draws += seen->offscreen && seen->state.blend.enabled;
    if (seen->offscreen) /* a demo may read those back */
        return true;
    if (seen->stopped || !watch->observer->run)
        return !seen->stopped;
    if (watch->run.calls &&
        (watch->run.name != draw_name || watch->run.calls->arguments[0] != call->arguments[0]))
        end_run(watch);
    if (!watch->run.calls)
        watch->run = (Run){NULL, seen->draws, draw_name};
    arrput(watch->run.calls, *call);
    return false;
}

static bool on_clear(Watch *watch, GLbitfield mask)
{
    if (watch->seen.offscreen)
        return true;
    watch->clear_relies_on_mask |= mask & GL_DEPTH_BUFFER_BIT && !watch->mask_was_set;
    if (!watch->seen.stopped && watch->observer->clear && mask)
        watch->observer->clear(watch->observer->context, mask, &watch->seen.state);
    return !watch->seen.stopped;
}

static bool before_call(void *context, const Call *call)
{
    Watch *watch = context;
    Replay *seen = &watch->seen;
    Role role = call_kinds[call->id].role;
    if (role != ROLE_DRAWS)
        end_run(watch);
    if (watch->state_is_stale && (role == ROLE_DRAWS || role == ROLE_CLEARS)) {
        seen->state = gl_state_read();
        watch->state_is_stale = false;
    }
    watch->state_is_stale |= role == ROLE_SETS;
    watch->mask_was_set |= call->id == CALL_DepthMask;
    if (call->id == CALL_BindFramebuffer)
        seen->offscreen = call->arguments[1] != watch->picture;
    seen->draws += role == ROLE_DRAWS;
    seen->stopped =
        seen->draws > 0 && seen->draws - (role == ROLE_DRAWS) >= watch->drawing->draw_limit;

    if (watch->observer->call)
        watch->observer->call(watch->observer->context, call, seen);
    return role == ROLE_DRAWS    ? on_draw(watch, call)
           : role == ROLE_CLEARS ? on_clear(watch, (GLbitfield)call->arguments[0])
                                 : true;
}

static void after_call(void *context, const Call *call)
{
    Watch *watch = context;
    GLenum error = watch->observer->error ? hooks_take_error() : GL_NO_ERROR;
    if (error)
        watch->observer->error(watch->observer->context, call, error, &watch->seen);
}

/* The target is not cleared: a demo that forgets to must see what comes of that. */
static void begin_frame(const Drawing *drawing, const Target *target)
{
    gl_restore(drawing->start);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, drawing->frame.width, drawing->frame.height);
    name_draws(NULL);
}

static void draw_watched(void *context)
{
    Watch *watch = context;
    Frame frame = watch->drawing->frame;
    frame.framebuffer = watch->picture;
    watch->drawing->draw(watch->drawing->context, &frame);
    hooks_watch(NULL);
    end_run(watch);
}

/* A lost context may answer with an error for ever. */
static void forget_errors(void)
{
    for (int tries = 0; tries < 8 && glGetError(); tries++)
        continue;
}

Replay drawing_replay(const Drawing *drawing, const Target *target, const Observer *observer)
{
    Watch watch = {drawing, observer, target->framebuffer, .seen.names.screen = target->framebuffer,
                   .state_is_stale = true};
    begin_frame(drawing, target);
    if (observer->error)
        forget_errors();
    hooks_watch_glad(&(Watcher){.context = &watch, .before = before_call, .after = after_call},
                     draw_watched, &watch);
    watch.seen.next_clear_blocked = watch.clear_relies_on_mask && !gl_integer(GL_DEPTH_WRITEMASK);
    call_names_free(&watch.seen.names);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    return watch.seen;
}

void drawing_draw(const Drawing *drawing, const Target *target)
{
    if (drawing->draw_limit != ALL) {
        drawing_replay(drawing, target, &(Observer){0});
        return;
    }
    begin_frame(drawing, target);
    draw_watched(&(Watch){drawing, .picture = target->framebuffer});
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
}

Pass drawing_pass(const Drawing *drawing)
{
    /* Browsers answer 4, the least allowed, though GPUs have 8. */
    int subpixel_bits = gl_features.api == GL_API_WEB ? 8 : gl_integer(GL_SUBPIXEL_BITS);
    return (Pass){.width = drawing->frame.width,
                  .height = drawing->frame.height,
                  .subpixel_bits = subpixel_bits,
                  .color_buffer = 1,
                  .depth_buffer = 2,
                  .color_kind = COLOR_FIXED,
                  .color_bits = {8, 8, 8, 8},
                  .depth_bits = target_depth_bits()};
}

static bool let_through(void *context, const Call *call)
{
    (void)context, (void)call;
    return true;
}

static void keep_first_error(void *context, const Call *call)
{
    CapturedCall *failed = context;
    if (failed->error)
        return;
    failed->error = hooks_take_error();
    if (!failed->error)
        return;
    CallNames names = {0};
    Message text = call_text(&names, call);
    failed->text = copy_text(text.text, strlen(text.text));
    call_names_free(&names);
}

void watch_for_error(void (*work)(void *context), void *context, CapturedCall *failed)
{
    texture_uploads_watch_glad();
    forget_errors();
    hooks_watch_glad(
        &(Watcher){.context = failed, .before = let_through, .after = keep_first_error}, work,
        context);
}
