#include "inspector/record/recorder.h"

#include "inspector/capture/gl_constants.h"
#include "inspector/record/foreign_gl.h"
#include "load/allocate.h"

#include <stb_ds.h>
#include <stdlib.h>

enum { MAX_LIST_NESTING = 64 };

static bool records(const Recorder *recorder)
{
    return recorder->frame && !recorder->frame->failure.text[0];
}

/* Our own calls must raise no error in the program, nor depend on its conditional render. */
static Silence begin_own_work(const Recorder *recorder)
{
    Silence silence = silence_begin();
    if (recorder->history.condition && foreign_gl.end_conditional_render)
        foreign_gl.end_conditional_render();
    return silence;
}

static void end_own_work(const Recorder *recorder, Silence silence)
{
    const History *history = &recorder->history;
    if (history->condition && foreign_gl.begin_conditional_render)
        foreign_gl.begin_conditional_render(history->condition, history->condition_mode);
    silence_end(silence);
}

static bool pixels_are_reached(const Recorder *recorder)
{
    if (newer_gl.version_3 && glIsEnabled(GL_RASTERIZER_DISCARD))
        return false;
    if (newer_gl.fixed_function && gl_integer(GL_RENDER_MODE) != GL_RENDER)
        return false;
    return !history_condition_fails(&recorder->history);
}

/* A number that changes whenever an event is added. */
static size_t events_mark(const Capture *capture)
{
    size_t count = 0;
    for (int i = 0; i < arrlen(capture->passes); i++)
        count += arrlenu(capture->passes[i].events);
    return count;
}

/* Records the draw, if one is given, and else the clear or the copy that the call is. */
static void record_event(Recorder *recorder, const Call *call, const Draw *draw)
{
    RecordedFrame *frame = recorder->frame;
    CallOutcome *outcome = &recorder->outcome;
    if (draw) {
        frame->draws++;
        outcome->draw = frame->draws;
    }
    if (frame->draws > MAX_CAPTURE_DRAWS) {
        fail(&frame->failure, "the frame has more than %d draws, the limit", MAX_CAPTURE_DRAWS);
        return;
    }
    size_t mark = events_mark(&frame->capture);
    Silence silence = begin_own_work(recorder);
    if (!draw && is_copy(call))
        record_copy(frame, call);
    else if (!draw && pixels_are_reached(recorder))
        record_clear(frame, call);
    else if (draw && pixels_are_reached(recorder))
        outcome->reading_raised_error =
            record_draw(frame, &recorder->reader, &recorder->history, *draw);
    end_own_work(recorder, silence);
    outcome->added_event = events_mark(&frame->capture) != mark;
}

static bool is_upload(CallId id)
{
    return id == CALL_TexImage2D || id == CALL_TexSubImage2D || id == CALL_CopyTexImage2D ||
           id == CALL_CopyTexSubImage2D || id == CALL_CompressedTexImage2D;
}

/* Whether the call leaves the open pass's target, or changes it other than by an event. */
static bool ends_pass(const OpenPass *open, const Call *call)
{
    const BoundTarget *target = &open->target;
    CallId id = call->id;
    if (id == CALL_BindFramebuffer || id == CALL_BindFramebufferEXT)
        return call->arguments[0] != GL_READ_FRAMEBUFFER &&
               call->arguments[1] != target->framebuffer;
    if (call_kinds[id].role == ROLE_RETARGETS)
        return argument_kind(id, 0) != 'B' || call->arguments[0] == target->framebuffer;
    if (!target->framebuffer)
        return false;
    if (is_upload(id))
        return target->color.type == GL_TEXTURE &&
               target->color.name == gl_integer(GL_TEXTURE_BINDING_2D);
    return id == CALL_DeleteTextures || id == CALL_DeleteRenderbuffers ||
           id == CALL_RenderbufferStorage || id == CALL_RenderbufferStorageMultisample ||
           id == CALL_DispatchCompute || id == CALL_ClearTexImage;
}

static void close_pass_if_it_ends(Recorder *recorder, const Call *call)
{
    RecordedFrame *frame = recorder->frame;
    if (!records(recorder) || !frame->has_open_pass || !ends_pass(&frame->open, call))
        return;
    Silence silence = begin_own_work(recorder);
    pass_close(frame);
    end_own_work(recorder, silence);
}

/* A call that failed did nothing. One that failed only when we repeated it was not truly read. */
static void amend_last_event(Recorder *recorder, GLenum error)
{
    Event *event = &arrlast(arrlast(recorder->frame->capture.passes).events);
    if (error && event->kind != EVENT_DRAW)
        event->buffers = 0;
    else if (!error && recorder->outcome.reading_raised_error)
        event_drop_fragments(event, UNREAD_GL_CANNOT);
}

/* Once the call has been made. */
static void list_call(Recorder *recorder, const Call *call)
{
    RecordedFrame *frame = recorder->frame;
    if (!records(recorder))
        return;
    CapturedCall captured = {.draw = recorder->outcome.draw, .error = hooks_take_error()};
    if (recorder->outcome.added_event)
        amend_last_event(recorder, captured.error);
    recorder->outcome = (CallOutcome){0};

    Message text = call_text(&frame->names, call);
    captured.text = text.text;
    int place = (int)arrlen(frame->capture.calls);
    capture_add_call(&frame->capture, captured);
    if ((captured.draw || captured.error) && place < arrlen(frame->capture.calls))
        arrput(frame->backtraces, backtrace_of_call(place));
}

/* Before a call that GL is going to execute. */
static void record_call(Recorder *recorder, const Call *call)
{
    RecordedFrame *frame = recorder->frame;
    Role role = call_kinds[call->id].role;
    if (!records(recorder))
        return;
    frame->mask_was_set |= call->id == CALL_DepthMask;
    if (is_upload(call->id) && call->arguments[0] == GL_TEXTURE_2D)
        note_texture_replaced(&frame->textures, &frame->capture, gl_integer(GL_TEXTURE_BINDING_2D));

    /* An empty bitmap only moves the raster position, and a glEnd here has had no glBegin. */
    bool draws_nothing = call->id == CALL_End || (call->id == CALL_Bitmap && !call->arguments[0]);
    if (role == ROLE_CLEARS || is_copy(call)) {
        record_event(recorder, call, NULL);
    } else if (role == ROLE_DRAWS && !draws_nothing) {
        Draw draw = draw_of_call(call);
        record_event(recorder, call, &draw);
    } else {
        close_pass_if_it_ends(recorder, call);
    }
}

static void play_list(Recorder *recorder, GLuint name, int depth);

/* Each part that draws is listed as a glCallList of the program's own list. */
static void play_part(Recorder *recorder, const ListStep *step, GLuint list)
{
    bool is_recorded = step->draws && records(recorder);
    Call call = {.id = CALL_CallList, .arguments = {list}};
    if (is_recorded) {
        Draw draw = draw_of_list(&step->part, step->mode);
        draw.unread = step->is_entangled ? UNREAD_LIST_SETS_STATE : WAS_READ;
        record_event(recorder, &call, &draw);
    }
    foreign_gl.call_list(step->part);
    if (is_recorded)
        list_call(recorder, &call);
}

static void play_call(Recorder *recorder, const Call *call, int depth)
{
    if (call->id == CALL_CallList) {
        play_list(recorder, (GLuint)call->arguments[0], depth + 1);
        return;
    }
    record_call(recorder, call);
    call_repeat(call);
    history_after(&recorder->history, call);
}

static void play_list(Recorder *recorder, GLuint name, int depth)
{
    const List *list = lists_find(&recorder->lists, name);
    if (!list) { /* such as those of glXUseXFont, which GL makes by itself */
        ListStep whole = {.part = name, .draws = foreign_gl.is_list(name), .mode = GL_TRIANGLES};
        play_part(recorder, &whole, name);
        return;
    }
    for (int i = 0; i < arrlen(list->steps) && depth < MAX_LIST_NESTING; i++) {
        const ListStep *step = &list->steps[i];
        if (step->part) {
            play_part(recorder, step, name);
            continue;
        }
        play_call(recorder, &step->call, depth);
        if (step->call.id != CALL_CallList)
            list_call(recorder, &step->call);
    }
}

/* Says whether it played them, in place of GL. */
static bool play_called_lists(Recorder *recorder, const Call *call)
{
    if (call->id == CALL_CallList && call->arguments[0] != 0) {
        play_list(recorder, (GLuint)call->arguments[0], 0);
        return true;
    }
    if (call->id != CALL_CallLists || call->arguments[0] < 1 || !called_list(call, 0))
        return false;
    for (int i = 0; i < (int)call->arguments[0]; i++)
        play_list(recorder, called_list(call, i), 0);
    return true;
}

static void end_part(Recorder *recorder)
{
    ListStep part = lists_end_part(&recorder->lists);
    if (recorder->lists.executes)
        play_part(recorder, &part, recorder->lists.open.name);
}

/* Between glNewList and glEndList. Says whether the call is to go on to GL. */
static bool before_compiled_call(Recorder *recorder, const Call *call)
{
    Lists *lists = &recorder->lists;
    if (call->id == CALL_NewList || lists_part_takes(lists, call))
        return true;
    end_part(recorder);
    if (call->id == CALL_EndList) {
        lists_end(lists);
        return false;
    }
    bool is_step = lists_add_step(lists, call);
    if (is_step && lists->executes)
        play_call(recorder, call, 0);
    if (!is_step)
        close_pass_if_it_ends(recorder, call);
    lists_begin_part(lists);
    if (!is_step)
        lists_note_leftover(lists, call);
    return !is_step;
}

static void begin_gathering(Recorder *recorder, GLenum mode)
{
    if (!recorder->primitive_list)
        recorder->primitive_list = lists_own_name(&recorder->lists);
    recorder->primitive_mode = mode;
    recorder->is_gathering = true;
    foreign_gl.new_list(recorder->primitive_list, GL_COMPILE);
}

static void end_gathering(Recorder *recorder, const Call *end)
{
    recorder->is_gathering = false;
    foreign_gl.end_list();
    Draw draw = draw_of_list(&recorder->primitive_list, recorder->primitive_mode);
    if (records(recorder))
        record_event(recorder, end, &draw);
    foreign_gl.call_list(recorder->primitive_list);
}

static bool begins_list(const Call *call)
{
    return call->id == CALL_NewList && call->arguments[0] != 0 &&
           (call->arguments[1] == GL_COMPILE || call->arguments[1] == GL_COMPILE_AND_EXECUTE);
}

/* Says whether the call is to go on to GL. */
static bool before_executed_call(Recorder *recorder, const Call *call)
{
    if (newer_gl.fixed_function && begins_list(call)) {
        lists_begin(&recorder->lists, (GLuint)call->arguments[0],
                    call->arguments[1] == GL_COMPILE_AND_EXECUTE);
        return false;
    }
    if (call->id == CALL_DeleteLists)
        lists_delete(&recorder->lists, (GLuint)call->arguments[0], (int)call->arguments[1]);
    if (newer_gl.fixed_function && records(recorder) && call->id == CALL_Begin)
        begin_gathering(recorder, (GLenum)call->arguments[0]);
    else
        record_call(recorder, call);
    return history_before(&recorder->history, call);
}

bool recorder_before(Recorder *recorder, const Call *call)
{
    if (recorder->is_gathering)
        return true;
    GLenum unclaimed = records(recorder) ? hooks_take_error() : GL_NO_ERROR;
    if (unclaimed)
        capture_add_call(&recorder->frame->capture,
                         (CapturedCall){.text = "Unlisted", .error = unclaimed});

    bool compiling = recorder->lists.open.name != 0;
    if (!compiling && newer_gl.fixed_function && records(recorder) &&
        play_called_lists(recorder, call))
        return false;
    bool goes_on =
        compiling ? before_compiled_call(recorder, call) : before_executed_call(recorder, call);
    if (!goes_on)
        list_call(recorder, call);
    return goes_on;
}

void recorder_after(Recorder *recorder, const Call *call)
{
    if (recorder->is_gathering && call->id == CALL_End)
        end_gathering(recorder, call);
    list_call(recorder, call);
    if (!recorder->is_gathering && !recorder->lists.open.name)
        history_after(&recorder->history, call);
    if (recorder->lists.open.name && lists_part_is_done(&recorder->lists)) {
        end_part(recorder);
        lists_begin_part(&recorder->lists);
    }
}

bool recorder_always_needs(CallId id)
{
    return id == CALL_NewList || id == CALL_DeleteLists || history_needs(id);
}

static void work_on_frame(Recorder *recorder, void (*work)(RecordedFrame *frame))
{
    if (!records(recorder))
        return;
    Silence silence = begin_own_work(recorder);
    work(recorder->frame);
    end_own_work(recorder, silence);
}

void recorder_read_result(Recorder *recorder)
{
    work_on_frame(recorder, passes_read_result);
}

void recorder_leave(Recorder *recorder)
{
    if (recorder->frame && recorder->frame->has_open_pass)
        work_on_frame(recorder, pass_close);
}

void recorder_free(Recorder *recorder)
{
    for (int i = 0; i < arrlen(recorder->lists.known); i++)
        arrfree(recorder->lists.known[i].steps);
    arrfree(recorder->lists.known);
    arrfree(recorder->lists.open.steps);
    arrfree(recorder->history.open_queries);
    image_free(&recorder->reader.tally);
}

RecordedFrame *recorded_frame_new(void (*window_size)(int *width, int *height))
{
    RecordedFrame *frame = allocate(1, sizeof *frame);
    *frame = (RecordedFrame){.window_size = window_size,
                             .capture.source =
                                 gl_features.api == GL_API_DESKTOP ? FROM_DESKTOP_GL : FROM_GL_ES};
    return frame;
}

void recorded_frame_free(RecordedFrame *frame)
{
    if (!frame)
        return;
    capture_free(&frame->capture);
    call_names_free(&frame->names);
    arrfree(frame->buffers);
    arrfree(frame->backtraces);
    free(frame);
}
