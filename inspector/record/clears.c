/* The events that have no fragments: clears, and copies from another target. */
#include "inspector/capture/gl_constants.h"
#include "inspector/record/frame.h"

#include <stb_ds.h>
#include <stdlib.h>

#define ALL_BUFFERS (GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT)

/* With direct state access, a call begins by naming its framebuffers. */
static int framebuffers_named(const Call *call)
{
    return (argument_kind(call->id, 0) == 'B') + (argument_kind(call->id, 1) == 'B');
}

/* The same call would do the same to these bindings. Returns the arguments that follow the names.
 */
static const double *bind_named_framebuffers(const Call *call)
{
    int named = framebuffers_named(call);
    if (named == 2)
        glBindFramebuffer(GL_READ_FRAMEBUFFER, (GLuint)call->arguments[0]);
    if (named > 0)
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, (GLuint)call->arguments[named - 1]);
    return call->arguments + named;
}

static void unbind_named_framebuffers(const Call *call, const SavedGl *saved)
{
    if (framebuffers_named(call) > 0) {
        glBindFramebuffer(GL_READ_FRAMEBUFFER, saved->read_framebuffer);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, saved->framebuffer);
    }
}

static Event event_over(const RecordedFrame *frame, const Pass *pass, const SavedGl *saved)
{
    Event event = clear_event(pass, 0, &saved->state);
    event.stencil = stencil_in_bytes(saved->stencil);
    event.viewport = saved->viewport;
    event.traits = target_encodes_srgb(&frame->open.target) ? ENCODES_SRGB : 0;
    return event;
}

/* The arguments of glClearBuffer are the kind of buffer, its index, and the values. */
static void read_clear_buffer(CallId id, const double *arguments, Event *event)
{
    GLenum buffer = (GLenum)arguments[0];
    if (id == CALL_ClearBufferfi || id == CALL_ClearNamedFramebufferfi) {
        event->buffers = GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT;
        event->state.clear_depth = (float)arguments[2];
        event->stencil.clear_value = (GLint)arguments[3] & UINT8_MAX;
        return;
    }
    bool has_floats = id == CALL_ClearBufferfv || id == CALL_ClearNamedFramebufferfv;
    const GLfloat *floats = (const GLfloat *)(intptr_t)arguments[2];
    const GLint *integers = (const GLint *)(intptr_t)arguments[2];
    if (buffer == GL_COLOR) {
        event->buffers = GL_COLOR_BUFFER_BIT;
        for (int i = 0; i < 4; i++)
            event->state.clear_color.raw[i] = has_floats ? floats[i] : (float)integers[i];
    } else if (buffer == GL_DEPTH && has_floats) {
        event->buffers = GL_DEPTH_BUFFER_BIT;
        event->state.clear_depth = floats[0];
    } else if (buffer == GL_STENCIL && !has_floats) {
        event->buffers = GL_STENCIL_BUFFER_BIT;
        event->stencil.clear_value = integers[0] & UINT8_MAX;
    }
}

bool clears_all_colors(const Pass *pass, const Event *clear)
{
    const bool *writes = clear->state.blend.writes;
    return clear->buffers & GL_COLOR_BUFFER_BIT && clear->box.width == pass->width &&
           clear->box.height == pass->height && writes[0] && writes[1] && writes[2] && writes[3];
}

/* We follow neither the accumulation buffer, nor the draw buffers after the first. */
static bool clears_what_we_follow(CallId id, const double *arguments)
{
    return id == CALL_Clear ? (GLbitfield)arguments[0] & ALL_BUFFERS : arguments[1] == 0;
}

void record_clear(RecordedFrame *frame, const Call *call)
{
    SavedGl saved;
    gl_save(&saved);
    const double *arguments = bind_named_framebuffers(call);
    Pass *pass = clears_what_we_follow(call->id, arguments) ? pass_for_bound_target(frame) : NULL;
    if (pass) {
        Event event = event_over(frame, pass, &saved);
        if (call->id == CALL_Clear)
            event.buffers = (GLbitfield)arguments[0] & ALL_BUFFERS;
        else
            read_clear_buffer(call->id, arguments, &event);
        frame->clear_relies_on_mask |= event.buffers & GL_DEPTH_BUFFER_BIT && !frame->mask_was_set;
        if (!clears_all_colors(pass, &event))
            pass_keep_picture_before(frame, pass);
        capture_add_event(&frame->capture, pass, event, &frame->failure);
    }
    unbind_named_framebuffers(call, &saved);
}

static bool is_blit(CallId id)
{
    return id == CALL_BlitFramebuffer || id == CALL_BlitFramebufferEXT ||
           id == CALL_BlitNamedFramebuffer;
}

bool is_copy(const Call *call)
{
    return is_blit(call->id) || call->id == CALL_CopyPixels ||
           (call->id == CALL_Accum && call->arguments[0] == GL_RETURN);
}

/* A blit gives a box as two corners, in either order. */
static Rect box_between(const double corners[4])
{
    return (Rect){.x = (int)fmin(corners[0], corners[2]),
                  .y = (int)fmin(corners[1], corners[3]),
                  .width = (int)fmin(fabs(corners[2] - corners[0]), INT32_MAX / 2),
                  .height = (int)fmin(fabs(corners[3] - corners[1]), INT32_MAX / 2)};
}

static void read_blit(RecordedFrame *frame, const double *arguments, Event *event)
{
    const double *from = arguments, *to = arguments + 4;
    BoundTarget source = target_read_from();
    event->buffers = (GLbitfield)arguments[8] & ALL_BUFFERS;
    event->box = rect_intersection(event->box, box_between(to));
    if (event->buffers & GL_COLOR_BUFFER_BIT)
        event->source_color = buffer_number(frame, &source.color);
    bool stays_in_place =
        from[0] == to[0] && from[1] == to[1] && from[2] == to[2] && from[3] == to[3];
    if (stays_in_place && event->buffers & GL_DEPTH_BUFFER_BIT)
        event->source_depth = buffer_number(frame, &source.depth);
    else if (stays_in_place && event->buffers & GL_STENCIL_BUFFER_BIT)
        event->source_depth = buffer_number(frame, &source.stencil);
}

/* glCopyPixels and glAccum are taken to write everywhere, from no buffer that we know. */
static GLbitfield buffers_of_older_copy(const Call *call)
{
    GLenum kind = call->id == CALL_CopyPixels ? (GLenum)call->arguments[4] : GL_COLOR;
    return kind == GL_COLOR   ? GL_COLOR_BUFFER_BIT
           : kind == GL_DEPTH ? GL_DEPTH_BUFFER_BIT
                              : GL_STENCIL_BUFFER_BIT;
}

void record_copy(RecordedFrame *frame, const Call *call)
{
    pass_close(frame);
    SavedGl saved;
    gl_save(&saved);
    const double *arguments = bind_named_framebuffers(call);
    Pass *pass = pass_for_bound_target(frame);
    if (pass) {
        Event event = event_over(frame, pass, &saved);
        event.kind = EVENT_COPY;
        if (is_blit(call->id))
            read_blit(frame, arguments, &event);
        else
            event.buffers = buffers_of_older_copy(call);
        if (!(pass->traits & IS_OFFSCREEN))
            pass_keep_picture_before(frame, pass);
        capture_add_event(&frame->capture, pass, event, &frame->failure);
        frame->open.is_copy = true;
    }
    unbind_named_framebuffers(call, &saved);
}
