#include "inspector/record/recorder.h"

#include "inspector/record/foreign_gl.h"

#include <stb_ds.h>

enum { COMPILE = 0x1300, CURRENT_BIT = 1, COLOR = 0x1800, DEPTH = 0x1801, TIME_ELAPSED = 0x88BF };

static void close_pass(struct RecordedFrame *frame)
{
    if (frame->open)
        read_bound_target(frame->open, &frame->open->after);
    frame->open = NULL;
}

/* The screen is one pass however often it is left. Another target may be put to a new use. */
static Pass *open_pass(Recorder *recorder)
{
    struct RecordedFrame *frame = &recorder->frame;
    if (frame->open)
        return frame->open;
    GLint framebuffer = gl_integer(GL_FRAMEBUFFER_BINDING);
    int count = (int)arrlen(frame->framebuffers), at = count - 1, width, height;
    while (at >= 0 && frame->framebuffers[at] != framebuffer)
        at--;
    if (at >= 0 && (!framebuffer || (at == count - 1 && !frame->attachments_changed)))
        return frame->open = &frame->capture.passes[at];

    recorder->get_size(&width, &height);
    Pass pass = bound_target(width, height);
    pass.traits |= at >= 0 ? IS_RESUMED : 0;
    if (max_int(pass.width, pass.height) > MAX_CAPTURE_SIDE)
        fail(&frame->failure, "a target is %dx%d, and the limit is %d a side", pass.width,
             pass.height, MAX_CAPTURE_SIDE);
    else
        read_bound_target(&pass, &pass.before);
    frame->attachments_changed = false;
    arrput(frame->framebuffers, framebuffer);
    arrput(frame->capture.passes, pass);
    return frame->open = &arrlast(frame->capture.passes);
}

/* A texture's size is judged by the viewport, which may have been set only after the clear. */
static void fit_to_first_draw(Pass *pass)
{
    bool only_cleared = pass->traits & IS_OFFSCREEN;
    for (int i = 0; i < arrlen(pass->events) && only_cleared; i++)
        only_cleared = pass->events[i].clears;
    if (!only_cleared)
        return;
    Pass now = bound_target(0, 0);
    if ((now.width == pass->width && now.height == pass->height) ||
        max_int(now.width, now.height) > MAX_CAPTURE_SIDE)
        return;
    pass->width = now.width;
    pass->height = now.height;
    read_bound_target(pass, &pass->before);
    for (int i = 0; i < arrlen(pass->events); i++)
        pass->events[i] = clear_event(pass, pass->events[i].clears, &pass->events[i].state);
}

static void repeat(const void *call)
{
    call_repeat(call);
}

/* A list may change the current colour and the matrix, which each repeat must find as they were. */
static void repeat_list(const void *list)
{
    older_gl.push_attrib(CURRENT_BIT);
    older_gl.push_matrix();
    older_gl.call_list(*(const GLuint *)list);
    older_gl.pop_matrix();
    older_gl.pop_attrib();
}

static void record_draw(Recorder *recorder, Piece piece, GLenum mode)
{
    struct RecordedFrame *frame = &recorder->frame;
    Reader *reader = &recorder->reader;
    if (++frame->draws > MAX_CAPTURE_DRAWS)
        fail(&frame->failure, "the frame has more than %d draws, the limit", MAX_CAPTURE_DRAWS);
    Pass *pass = open_pass(recorder);
    fit_to_first_draw(pass);
    if (frame->failure.text[0] || frame->feeding_back ||
        frame->counting_samples) /* repeats would count */
        return;
    if (reader_begin(reader, pass->width, pass->height, &frame->failure)) {
        Event event = reader_event(reader, frame->draws, mode);
        if (reader_count(reader, piece, (Rect){0, 0, pass->width, pass->height}, &event,
                         &frame->failure)) {
            reader_fill(reader, piece, true, &event);
            reader_check_textures(reader, piece, &event);
            capture_add_event(&frame->capture, pass, event, &frame->failure);
        } else {
            event_free(&event);
        }
    }
    reader_end(reader);
}

static void record_clear(Recorder *recorder, const Call *call)
{
    struct RecordedFrame *frame = &recorder->frame;
    GlState state = gl_state_read();
    GLbitfield mask = (GLbitfield)call->arguments[0];
    if (call->id == CALL_ClearBufferfi) {
        mask = GL_DEPTH_BUFFER_BIT;
        state.clear_depth = (float)call->arguments[2];
    } else if (call->id == CALL_ClearBufferfv) {
        float *values = (float *)(intptr_t)call->arguments[2];
        mask = mask == DEPTH                          ? GL_DEPTH_BUFFER_BIT
               : mask == COLOR && !call->arguments[1] ? GL_COLOR_BUFFER_BIT
                                                      : 0;
        state.clear_depth = *values;
        if (mask == GL_COLOR_BUFFER_BIT)
            glm_vec4_ucopy(values, state.clear_color.raw);
    }
    Pass *pass = open_pass(recorder);
    frame->clear_relies_on_mask |= mask & GL_DEPTH_BUFFER_BIT && !frame->mask_was_set;
    if (mask)
        capture_add_event(&frame->capture, pass, clear_event(pass, mask, &state), &frame->failure);
}

static bool before_call(void *context, const Call *call)
{
    Recorder *recorder = context;
    struct RecordedFrame *frame = &recorder->frame;
    CallId id = call->id;
    Role role = call_kinds[id].role;
    if (frame->failure.text[0])
        return true;
    GLenum unclaimed = hooks_take_error();
    if (unclaimed)
        capture_add_call(&frame->capture, (CapturedCall){"Unlisted", .error = unclaimed});
    frame->text = call_text(&frame->names, call);
    frame->compiling |= id == CALL_NewList;
    frame->feeding_back = id == CALL_BeginTransformFeedback ||
                          (frame->feeding_back && id != CALL_EndTransformFeedback);
    if ((id == CALL_BeginQuery || id == CALL_EndQuery) && call->arguments[0] != TIME_ELAPSED)
        frame->counting_samples = id == CALL_BeginQuery;
    frame->mask_was_set |= id == CALL_DepthMask;

    GLuint list = id == CALL_CallList ? (GLuint)call->arguments[0] : 0;
    if (frame->compiling)
        return true;
    bool debugging = switch_debug_output(false);
    if (role == ROLE_RETARGETS) {
        close_pass(frame);
        frame->attachments_changed |= id != CALL_BindFramebuffer;
    } else if (role == ROLE_CLEARS) {
        record_clear(recorder, call);
    } else if (role == ROLE_DRAWS && id != CALL_End) {
        record_draw(recorder,
                    list && older_gl.call_list ? (Piece){repeat_list, &list}
                                               : (Piece){repeat, call},
                    argument_kind(id, 0) == 'P' ? (GLenum)call->arguments[0] : GL_TRIANGLES);
    } else if (id == CALL_Begin && older_gl.gen_lists) { /* gathered, so as to be repeated */
        recorder->list = recorder->list ? recorder->list : older_gl.gen_lists(1);
        frame->begun_mode = (GLenum)call->arguments[0];
        older_gl.new_list(recorder->list, COMPILE);
    }
    switch_debug_output(debugging);
    hooks_drop_errors();
    return true;
}

static void after_call(void *context, const Call *call)
{
    Recorder *recorder = context;
    struct RecordedFrame *frame = &recorder->frame;
    if (frame->failure.text[0])
        return;
    if (call->id == CALL_End && !frame->compiling && recorder->list) {
        older_gl.end_list();
        record_draw(recorder, (Piece){repeat_list, &recorder->list}, frame->begun_mode);
        hooks_drop_errors();
        older_gl.call_list(recorder->list);
    }
    bool draws = call_kinds[call->id].role == ROLE_DRAWS && !frame->compiling;
    frame->compiling &= call->id != CALL_EndList;
    capture_add_call(&frame->capture, (CapturedCall){frame->text.text, NULL,
                                                     draws ? frame->draws : 0, hooks_take_error()});
}

Watcher recorder_watcher(Recorder *recorder)
{
    return (Watcher){recorder, before_call, after_call};
}

void recorder_finish(Recorder *recorder)
{
    struct RecordedFrame *frame = &recorder->frame;
    hooks_take_error();
    bool debugging = switch_debug_output(false);
    if (!frame->capture.passes)
        open_pass(recorder);
    if (!frame->failure.text[0])
        close_pass(frame);
    bool blocked = frame->clear_relies_on_mask && !gl_integer(GL_DEPTH_WRITEMASK);
    for (int i = 0; i < arrlen(frame->capture.passes) && blocked; i++)
        frame->capture.passes[i].traits |= NEXT_CLEAR_BLOCKED;
    switch_debug_output(debugging);
    hooks_drop_errors();
}

void recorder_forget(Recorder *recorder)
{
    capture_free(&recorder->frame.capture);
    call_names_free(&recorder->frame.names);
    arrfree(recorder->frame.framebuffers);
    recorder->frame = (struct RecordedFrame){0};
}
