#include "inspector/record/schedule.h"

#include "inspector/capture/capture_file.h"
#include "inspector/record/channel.h"
#include "inspector/record/frame_file.h"
#include "inspector/record/threads.h"

#include <stb_ds.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* With no command to decide. */
#define SECOND_SAVE_SECONDS 3.0
#define EMPTY_SAVE_SECONDS 5.0 /* after this long without a draw, that is the finding */

#define STALLED_SECONDS 0.5
#define RESTING_SECONDS 5.0
#define REMINDER_SECONDS 0.5 /* a reminder keeps the command patient while frames go by */

/* From the environment. A number is 0 if any will do. */
static int wanted_frame, wanted_canvas;
static bool on_key, quits;

static double started, due;
static long round_number = 1; /* a round has one frame of each canvas that is moving */
static bool key_was_pressed, any_has_drawn, any_was_offered, is_finished, said_recording;
static char *empty_frame; /* encoded, and kept in case no frame ever draws */

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

void schedule_start(void)
{
    channel_open();
    started = clock_seconds();
    wanted_frame = (int)strtol(variable("BLENDLAB_FRAME"), NULL, 10);
    on_key = *variable("BLENDLAB_ON_KEY");
    quits = getenv("BLENDLAB_QUIT");
    char *rest;
    wanted_canvas = (int)strtol(variable("BLENDLAB_CANVAS"), &rest, 10);
    if (*variable("BLENDLAB_CANVAS") && (*rest || wanted_canvas < 1))
        schedule_give_up("a program's window is chosen by its number, from 1");
    schedule_report(0);
}

bool schedule_waits_for_key(void)
{
    return on_key;
}

bool schedule_has_a_drawn_frame(void)
{
    return any_has_drawn;
}

void schedule_capture_next_frame(void)
{
    key_was_pressed = true;
}

void schedule_give_up(const char *reason)
{
    if (channel_is_open())
        channel_say("failed %s", reason);
    else
        fprintf(stderr, "blendlab: %s\n", reason);
    if (channel_is_open() || quits)
        end_program(EXIT_FAILURE);
    is_finished = true;
    key_was_pressed = false;
    arrfree(empty_frame);
}

/* Choosing */

static bool may_be_chosen(const Canvas *canvas)
{
    return !wanted_canvas || !canvas->number || canvas->number == wanted_canvas;
}

static bool wanted_frame_is_next(const Canvas *canvas)
{
    bool is_next = canvas->frames + 1 == wanted_frame;
    /* What is drawn on a hidden surface may end up in any window. */
    for (const Canvas *other = first_canvas(); other && !canvas->number; other = other->next)
        is_next |= other->frames + 1 == wanted_frame;
    return is_next;
}

bool schedule_wants(const Canvas *canvas)
{
    if (!may_be_chosen(canvas))
        return false;
    if (key_was_pressed || on_key || is_finished)
        return key_was_pressed;
    if (wanted_frame)
        return wanted_frame_is_next(canvas);
    /* A new window may draw only once. */
    return !any_has_drawn || clock_seconds() >= due || (channel_is_open() && !canvas->was_drawn_on);
}

bool schedule_takes(const Canvas *canvas, const RecordedFrame *frame)
{
    said_recording &= any_was_offered; /* if it is not taken, the waiting goes on */
    bool draws = frame->draws > 0 || frame->failure.text[0];
    if (!may_be_chosen(canvas))
        return false;
    if (key_was_pressed || on_key || is_finished)
        return key_was_pressed && (draws || canvas->progress.has_begun);
    if (wanted_frame)
        return canvas->frames == wanted_frame;
    if (draws)
        return !any_has_drawn || !canvas->was_offered || clock_seconds() >= due;
    return !any_has_drawn && clock_seconds() >= due;
}

/* Delivering */

/* A canvas that has had a frame since this one's last is likely to have another at once. */
static bool another_canvas_follows(const Canvas *canvas)
{
    for (const Canvas *other = first_canvas(); other && !wanted_canvas; other = other->next)
        if (other != canvas && other->last_turn > canvas->turn_before && canvas->turn_before &&
            other->offered_round != round_number &&
            (!wanted_frame || other->frames + 1 == wanted_frame))
            return true;
    return false;
}

static void offer(Canvas *canvas, const RecordedFrame *frame)
{
    Message error, path = message("%s.%d", frame_file_path(), own_process());
    char *file = capture_encode(&frame->capture, false);
    if (!frame_file_write(path.text, file, &error))
        schedule_give_up(error.text);
    arrfree(file);
    canvas->offered_round = round_number;
    bool more_follow = frame->draws > 0 && another_canvas_follows(canvas);
    int run_ms = channel_offer_frame(canvas->number, canvas_count(), more_follow);
    due = clock_seconds() + run_ms / 1000.0;
    round_number += !more_follow;
    key_was_pressed &= more_follow;
    said_recording = false;
}

static void save(const char *file, int frame_number)
{
    Message error;
    if (!frame_file_write(frame_file_path(), file, &error))
        schedule_give_up(error.text);
    else if (quits)
        end_program(EXIT_SUCCESS);
    else
        fprintf(stderr, "blendlab: saved frame %d as %s; open it with blendlab-frame --capture\n",
                frame_number, frame_file_path());
}

static void save_or_keep(const RecordedFrame *frame)
{
    char *file = capture_encode(&frame->capture, !quits); /* whoever ends it reads it at once */
    bool is_chosen = wanted_frame || key_was_pressed;
    arrfree(empty_frame);
    if (!is_chosen && !frame->draws && clock_seconds() < started + EMPTY_SAVE_SECONDS) {
        empty_frame = file;
        due = started + EMPTY_SAVE_SECONDS;
        return;
    }
    is_finished = is_chosen || any_has_drawn;
    key_was_pressed = false;
    save(file, frame->capture.frame);
    arrfree(file);
    due = frame->draws ? clock_seconds() + SECOND_SAVE_SECONDS : INFINITY;
}

void schedule_deliver(Canvas *canvas, RecordedFrame *frame)
{
    if (frame->failure.text[0]) {
        schedule_give_up(frame->failure.text);
        return;
    }
    frame->capture.frame = canvas->frames;
    name_callers(frame->backtraces, &frame->capture);
    if (channel_is_open())
        offer(canvas, frame);
    else
        save_or_keep(frame);
    any_was_offered = true;
    any_has_drawn |= frame->draws > 0;
    canvas->was_offered |= frame->draws > 0;
}

void schedule_end(void)
{
    if (empty_frame)
        save(empty_frame, 1);
}

/* Reporting */

typedef struct {
    Message what;
    double time;
    long frames;
    bool is_stalled;
} Report;

static Report last_report;

void schedule_note_recording(const Canvas *canvas)
{
    const Canvas *counted = canvas;
    for (const Canvas *other = first_canvas(); other && !canvas->number; other = other->next)
        if (other->last_turn > counted->last_turn)
            counted = other;
    channel_say("recording %d", counted->frames + 1);
    said_recording = true;
    last_report = (Report){0};
}

static Message what_is_awaited(bool is_stalled)
{
    Message what = wanted_frame ? message("frame %d", wanted_frame) : message("a first frame");
    if (wanted_canvas)
        message_add(&what, " of window %d", wanted_canvas);
    if (wanted_canvas > canvas_count() && canvas_count() > 0)
        message_add(&what, " (the program has drawn in only %d)", canvas_count());
    else if (is_stalled && said_recording)
        message_add(&what, " (the program has drawn, but has not swapped its buffers)");
    else if (is_stalled)
        message_add(&what, " (the program is not drawing; it may be waiting for input)");
    return what;
}

void schedule_report(double idle_seconds)
{
    /* The command gives a frame that is being recorded minutes, and this one will not come. */
    if (any_was_offered && said_recording && idle_seconds > RESTING_SECONDS) {
        channel_say("resting");
        said_recording = false;
    }
    bool is_stalled = idle_seconds > STALLED_SECONDS;
    if (any_was_offered || (said_recording && !is_stalled))
        return;
    /* A slow program stalls between any two calls, which is no news until another frame ends. */
    bool frames_go_by = frames_so_far() > last_report.frames;
    is_stalled |= last_report.is_stalled && !frames_go_by;
    Message what = what_is_awaited(is_stalled);
    bool comes_nearer = wanted_frame && wanted_canvas <= canvas_count() && frames_go_by &&
                        clock_seconds() > last_report.time + REMINDER_SECONDS;
    if (strcmp(what.text, last_report.what.text) == 0 && !comes_nearer)
        return;
    channel_say("waiting %s", what.text);
    last_report = (Report){what, clock_seconds(), frames_so_far(), is_stalled};
}
