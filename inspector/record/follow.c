#include "inspector/record/follow.h"

#include "inspector/capture/gl_constants.h"
#include "inspector/record/channel.h"
#include "inspector/record/contexts.h"
#include "inspector/record/schedule.h"
#include "inspector/record/threads.h"

#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

/* A single-buffered program may flush many times in a frame. So its frame ends at its next clear,
 * or when it pauses after a flush, or at a flush once the frame has lasted long. */
#define PAUSE_SECONDS 0.25
#define LONG_FRAME_SECONDS 2.0

/* Frames that go by for this long without a call show that the program reaches GL some other way.
 */
#define UNHEARD_SECONDS 1.0

typedef struct {
    Binding binding;
    GlContext *context; /* NULL while it has none */
    Canvas *canvas;     /* its latest */
    Watcher watcher;
} Thread;

static _Thread_local Thread thread;

/* Other calls go straight to GL while no frame is recorded, which keeps the program fast. */
static bool always_heeded[CALL_COUNT];

static int started_process;
static long heard_calls;
static bool any_call_was_heard;
static Hotkey hotkey;

static bool begins_drawing(CallId id)
{
    Role role = call_kinds[id].role;
    return role == ROLE_DRAWS || role == ROLE_CLEARS || id == CALL_Begin;
}

static bool is_flush(CallId id)
{
    return id == CALL_Flush || id == CALL_Finish;
}

static bool clears_color(const Call *call)
{
    return call->id == CALL_Clear && (GLbitfield)call->arguments[0] & GL_COLOR_BUFFER_BIT;
}

/* Taking turns */

static bool can_record(void)
{
    return thread.context && !thread.context->failure.text[0];
}

static Recorder *thread_recorder(void)
{
    context_turn_to(thread.context);
    thread.context->recorder.frame = thread.canvas->progress.recorded;
    return &thread.context->recorder;
}

static void choose_heeded_calls(void)
{
    const GlContext *context = thread.context;
    bool needs_all = thread.canvas->progress.recorded || context->recorder.lists.open.name ||
                     (!context->has_swapped && !context->other_changes);
    thread.watcher.heeds = needs_all ? NULL : always_heeded;
}

/* Our own calls between these two are not watched. */
static void begin_turn(void)
{
    hooks_watch(NULL);
    recorder_lock();
}

static void end_turn(void)
{
    if (can_record())
        choose_heeded_calls();
    hooks_watch(can_record() ? &thread.watcher : NULL);
    recorder_unlock();
}

/* Frames */

/* A toolkit's hidden surface has one pixel or none, and then the viewport is the better guide. */
static void get_window_size(int *width, int *height)
{
    thread.binding.get_size(width, height);
    if (*width > 1 || *height > 1)
        return;
    GLint viewport[4];
    glGetIntegerv(GL_VIEWPORT, viewport);
    *width = viewport[2];
    *height = viewport[3];
}

/* It is decided after each frame, and again at the first clear or draw, which may be much later. */
static void decide_whether_to_record(void)
{
    Progress *progress = &thread.canvas->progress;
    if (progress->has_begun)
        return;
    if (!schedule_wants(thread.canvas)) {
        canvas_forget_progress(thread.canvas);
    } else if (!progress->recorded) {
        context_turn_to(thread.context);
        hooks_take_error(); /* what earlier frames left unread is not this frame's */
        progress->recorded = recorded_frame_new(get_window_size);
    }
}

/* The recorder is NULL if the frame's picture has been read already. */
static void end_frame(Canvas *canvas, Recorder *reads_result)
{
    RecordedFrame *frame = canvas->progress.recorded;
    canvas_count_frame(canvas);
    if (frame && (reads_result || frame->capture.passes) && schedule_takes(canvas, frame)) {
        if (reads_result)
            recorder_read_result(reads_result);
        schedule_deliver(canvas, frame);
    }
    canvas_forget_progress(canvas);
}

static bool draws_straight_to_window(void)
{
    if (gl_features.api != GL_API_DESKTOP || gl_integer(GL_FRAMEBUFFER_BINDING))
        return false;
    GLint buffer = gl_integer(GL_DRAW_BUFFER0);
    return buffer == GL_FRONT || buffer == GL_FRONT_LEFT || !gl_integer(GL_DOUBLEBUFFER);
}

static void note_flush(void)
{
    Progress *progress = &thread.canvas->progress;
    Recorder *recorder = thread_recorder();
    if (!progress->has_begun || progress->is_shown || !draws_straight_to_window())
        return;
    recorder_read_result(recorder);
    progress->is_shown = true;
    /* Such a program adds to its picture on purpose. */
    Pass *passes = progress->recorded ? progress->recorded->capture.passes : NULL;
    for (int i = 0; i < arrlen(passes); i++)
        if (!(passes[i].traits & IS_OFFSCREEN))
            passes[i].traits |= KEEPS_COLOR;
    if (!progress->has_cleared || clock_seconds() > progress->began + LONG_FRAME_SECONDS) {
        end_frame(thread.canvas, NULL);
        decide_whether_to_record();
    }
}

static void note_drawing(const Call *call)
{
    Progress *progress = &thread.canvas->progress;
    if (progress->is_shown && clears_color(call))
        end_frame(thread.canvas, NULL);
    if (!progress->has_begun) {
        decide_whether_to_record();
        progress->has_begun = true;
        progress->began = clock_seconds();
        thread.canvas->was_drawn_on = true;
    }
    progress->is_shown = false;
    progress->has_cleared |= clears_color(call);
    if (progress->recorded && !progress->is_announced && call_kinds[call->id].role != ROLE_CLEARS) {
        progress->is_announced = true;
        schedule_note_recording(thread.canvas);
    }
}

/* GLFW clears and swaps each new window once, before the program has it. */
static void count_changes(GlContext *context, const Call *call)
{
    if (clears_color(call))
        context->color_clears++;
    else if (strncmp(call_kinds[call->id].name, "Get", strlen("Get")) != 0)
        context->other_changes++;
}

static bool is_toolkits_trial(const GlContext *context)
{
    return !thread.binding.is_by_two_lines && !context->has_swapped && context->color_clears == 1 &&
           !context->other_changes;
}

static void give_up_unheard(void)
{
    any_call_was_heard = true; /* so that it is said only once */
    schedule_give_up(
        "no GL call passed through the inspector; give the result of blendlab_loader to "
        "the program's GL loader, or link the recorder before the GL library");
}

static void end_unheard_frame(Canvas *canvas)
{
    static double first_time;
    if (frames_so_far() == 0)
        first_time = clock_seconds();
    canvas_count_frame(canvas);
    if (clock_seconds() > first_time + UNHEARD_SECONDS)
        give_up_unheard();
}

/* The watcher */

static bool before_call(void *unused, const Call *call)
{
    (void)unused;
    recorder_lock();
    heard_calls++;
    any_call_was_heard = true;
    GlContext *context = thread.context;
    if (!context->has_swapped && !context->other_changes)
        count_changes(context, call);
    const Lists *lists = &context->recorder.lists;
    if (begins_drawing(call->id) && (!lists->open.name || lists->executes))
        note_drawing(call);
    else if (is_flush(call->id) && !lists->open.name && !context->recorder.is_gathering)
        note_flush();
    bool goes_on = recorder_before(thread_recorder(), call);
    choose_heeded_calls();
    recorder_unlock();
    return goes_on;
}

static void after_call(void *unused, const Call *call)
{
    (void)unused;
    recorder_lock();
    recorder_after(thread_recorder(), call);
    recorder_unlock();
}

/* While the program is busy elsewhere, and when it exits */

static void tick(void)
{
    static long calls_then;
    static double idle_since;
    if (heard_calls != calls_then || idle_since == 0)
        idle_since = clock_seconds();
    calls_then = heard_calls;
    double idle_seconds = clock_seconds() - idle_since;

    bool asked = channel_is_open() && channel_asks_for_capture();
    if (asked || (hotkey.was_pressed && schedule_waits_for_key() && hotkey.was_pressed())) {
        schedule_capture_next_frame();
        if (hotkey.ask_for_redraw)
            hotkey.ask_for_redraw();
    }
    for (Canvas *canvas = first_canvas(); canvas; canvas = canvas->next)
        if (canvas->progress.is_shown && idle_seconds > PAUSE_SECONDS)
            end_frame(canvas, NULL);
    schedule_report(idle_seconds);
}

/* A frame that was never swapped is better than none. After whole frames, it is only a scrap. */
static void end_unfinished_frames(void)
{
    if (own_process() != started_process) /* a child of fork has only a copy of the frames */
        return;
    begin_turn();
    if (frames_so_far() > 0 && !any_call_was_heard)
        give_up_unheard();
    if (can_record() && !thread.binding.is_by_two_lines && !schedule_has_a_drawn_frame())
        recorder_leave(thread_recorder());
    for (Canvas *canvas = first_canvas(); canvas; canvas = canvas->next) {
        const RecordedFrame *frame = canvas->progress.recorded;
        bool is_only_one =
            frame && frame->draws > 0 && !frame->has_open_pass && !schedule_has_a_drawn_frame();
        if (canvas->progress.is_shown || is_only_one)
            end_frame(canvas, NULL);
    }
    schedule_end();
    recorder_unlock();
}

static void start(void)
{
    started_process = own_process();
    for (CallId id = 0; id < CALL_COUNT; id++)
        always_heeded[id] = begins_drawing(id) || is_flush(id) || recorder_always_needs(id);
    schedule_start();
    start_ticking(tick);
    atexit(end_unfinished_frames);
}

/* What the program does */

void follow_use_hotkey(Hotkey key)
{
    hotkey = key;
}

void follow_leave(void)
{
    if (!can_record())
        return;
    begin_turn();
    recorder_leave(thread_recorder());
    end_turn();
}

void follow_bind(Binding binding)
{
    if (!binding.context && !thread.context)
        return;
    begin_turn();
    if (!started_process)
        start();
    if (thread.context)
        context_released(thread.context);
    thread.binding = binding;
    thread.context = binding.context ? context_for(binding.context, binding.load) : NULL;
    if (thread.context) {
        Canvas *canvas = canvas_for(binding.surface);
        canvas_hand_over(thread.canvas, canvas);
        thread.canvas = canvas;
        thread.context->is_current = true;
        thread.watcher = (Watcher){.before = before_call, .after = after_call};
    }
    if (can_record())
        decide_whether_to_record();
    end_turn();
}

void follow_context_destroyed(const void *context)
{
    if (context && context == thread.binding.context)
        follow_leave();
    begin_turn();
    context_destroyed(context);
    end_turn();
}

void follow_swap(uintptr_t surface)
{
    begin_turn();
    heard_calls++;
    Canvas *canvas = canvas_for(surface);
    GlContext *context = canvas == thread.canvas ? thread.context : NULL;
    if (!context) {
        end_frame(canvas, NULL);
    } else if (context->failure.text[0]) {
        if (schedule_wants(canvas))
            schedule_give_up(context->failure.text);
    } else if (!any_call_was_heard) {
        end_unheard_frame(canvas);
    } else if (is_toolkits_trial(context)) {
        canvas_forget_progress(canvas);
        canvas->was_drawn_on = false;
    } else {
        end_frame(canvas, thread_recorder());
    }
    if (context)
        context->has_swapped = true;
    if (context && can_record())
        decide_whether_to_record();
    end_turn();
}

void follow_capture_next_frame(void)
{
    recorder_lock();
    schedule_capture_next_frame();
    recorder_unlock();
}

GLADapiproc watched_gl(const char *name, GLADapiproc function)
{
    CallId id = strncmp(name, "gl", 2) == 0 ? call_named(name + 2) : CALL_COUNT;
    return id < CALL_COUNT ? hooks_wrap(id, function) : function;
}
