#define _XOPEN_SOURCE 700

#include "lab/inspect/watch.h"

#include "inspector/capture/capture_file.h"
#include "lab/inspect/choice.h"
#include "lab/inspect/session.h"
#include "lab/inspect/terminal.h"
#include "lab/system/file.h"
#include "lab/system/system.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* How long the subject runs freely between two captures. Capturing holds it up, so these count only
 * its own time. */
static const int runs_ms[] = {200, 500, 800, 1000, 1000};
enum {
    UNCHANGED_MS = 1500, /* a picture that stays the same for this long is taken as final */
    LOADING_RUNS = 4,    /* more, of the last length, while it may still be loading */
};
#define RESTING_SECONDS 1.5 /* with no frame for this long, it has come to rest */
#define ENOUGH_SECONDS 20.0 /* after this long, no further frame is asked for */
#define RECORDING_FACTOR                                                                           \
    15.0 /* a frame that is being recorded may take this many times the patience */

typedef struct {
    const Subject *subject;
    const Invocation *invocation;
    Session session;
    FrameChoice choice;
    int canvases;           /* how many the subject has */
    int runs, unchanged_ms; /* so far */
    bool is_recording, is_done;
    double first_frame_time, deadline;
    Message status, failure;
} Watch;

Recording *open_capture_file(const char *path, Message *error)
{
    Bytes file;
    if (!file_read_up_to(path, MAX_CAPTURE_FILE_MEGABYTES, &file, error))
        return NULL;
    Recording *recording = recording_open(file, error);
    file_free(file);
    return recording;
}

static const Candidate *best_so_far(const Watch *watch)
{
    int canvas = choice_canvas(&watch->choice);
    return canvas ? &watch->choice.of_canvas[canvas - 1] : NULL;
}

static void set_status(Watch *watch, Message status, double seconds)
{
    watch->status = status;
    watch->deadline = system_seconds() + seconds;
}

static void wait_for_first_frame(Watch *watch, const char *what)
{
    const Invocation *invocation = watch->invocation;
    if (invocation->on_key && watch->session.connection_count > 0)
        set_status(watch, message("Press F9 in its window, or Enter here, to capture a frame"),
                   INFINITY);
    else
        set_status(watch, message("Waiting for %s", what), invocation->patience);
}

/* How long to let the subject run before the next frame; 0 if there is no need for one. */
static int next_run_ms(Watch *watch)
{
    const Candidate *best = best_so_far(watch);
    if (watch->invocation->frame || watch->invocation->on_key || best->rank == RANK_FAULT ||
        (watch->runs > 0 && system_seconds() > watch->first_frame_time + ENOUGH_SECONDS))
        return 0;
    int last_run = watch->runs > 0 ? runs_ms[min_int(watch->runs, COUNT(runs_ms)) - 1] : 0;
    watch->unchanged_ms = watch->choice.has_changed ? 0 : watch->unchanged_ms + last_run;
    watch->choice.has_changed = false;
    bool may_be_loading = best->rank == RANK_MAY_BE_LOADING;
    if (watch->runs >= COUNT(runs_ms) + may_be_loading * LOADING_RUNS ||
        watch->unchanged_ms >= UNCHANGED_MS * (1 + may_be_loading))
        return 0;
    watch->runs++;
    return runs_ms[min_int(watch->runs, COUNT(runs_ms)) - 1];
}

static void end_round(Watch *watch, const Connection *connection)
{
    int run_ms = next_run_ms(watch);
    watch->is_done = run_ms == 0;
    session_tell(connection, watch->is_done ? "stop" : message("run %d", run_ms).text);
    const Candidate *best = best_so_far(watch);
    if (best->draws == 0) /* loading may take a while */
        set_status(watch,
                   message("Waiting for a frame that draws something; so far it only clears"),
                   watch->invocation->patience / 4.0);
    else
        set_status(watch, message("Watching for a frame with a fault"),
                   run_ms / 1000.0 + RESTING_SECONDS * (1 + (best->rank == RANK_MAY_BE_LOADING)));
}

/* "CANVAS CANVASES MORE" */
static void take_frame(Watch *watch, const Connection *connection, const char *numbers)
{
    char *rest;
    long canvas = strtol(numbers, &rest, 10), canvases = strtol(rest, &rest, 10),
         more = strtol(rest, NULL, 10);
    show_progress("Judging the frame");
    Message path = message("%s.%d", watch->session.capture_path.text, connection->process);
    Recording *recording = open_capture_file(path.text, &watch->failure);
    unlink(path.text);
    watch->is_recording = false;
    watch->is_done = !recording;
    if (!recording)
        return;
    watch->first_frame_time = best_so_far(watch) ? watch->first_frame_time : system_seconds();
    watch->canvases = (int)(canvases < MOST_CANVASES ? canvases : MOST_CANVASES);
    choice_offer(&watch->choice,
                 canvas < 1               ? 1
                 : canvas > MOST_CANVASES ? MOST_CANVASES
                                          : (int)canvas,
                 recording);
    if (more > 0 && (best_so_far(watch)->rank != RANK_FAULT)) {
        session_tell(connection, "run 0");
        set_status(watch, message("Waiting for the next canvas"), watch->invocation->patience);
    } else {
        end_round(watch, connection);
    }
}

static void take_line(Watch *watch, Connection *connection, const char *line)
{
    size_t length = strcspn(line, " ");
    Message word = message("%.*s", (int)length, line);
    const char *rest = line + length + (line[length] == ' ');
    if (strcmp(word.text, "hello") == 0) {
        connection->process = (int)strtol(rest, NULL, 10);
    } else if (strcmp(word.text, "waiting") == 0) {
        watch->is_recording = false;
        wait_for_first_frame(watch, printable(rest).text);
    } else if (strcmp(word.text, "recording") == 0) {
        watch->is_recording = true;
        set_status(watch, message("Recording frame %s", printable(rest).text),
                   RECORDING_FACTOR * watch->invocation->patience);
    } else if (strcmp(word.text, "frame") == 0) {
        take_frame(watch, connection, rest);
    } else if (strcmp(word.text, "failed") == 0) {
        watch->failure = printable(rest);
        watch->is_done = true;
    } else if (strcmp(word.text, "resting") == 0) {
        watch->is_done = best_so_far(watch);
    }
}

static void read_connection(Watch *watch, Connection *connection)
{
    char *unread = connection->unread.text;
    size_t kept = strlen(unread) %
                  (sizeof connection->unread.text - 1); /* a line that is too long is dropped */
    ssize_t size =
        read(connection->socket, unread + kept, sizeof connection->unread.text - 1 - kept);
    if (size <= 0) {
        close(connection->socket);
        connection->socket = -1;
        return;
    }
    unread[kept + (size_t)size] = '\0';
    for (char *newline = strchr(unread, '\n'); newline && !watch->is_done;
         newline = strchr(unread, '\n')) {
        *newline = '\0';
        take_line(watch, connection, unread);
        memmove(unread, newline + 1, strlen(newline + 1) + 1);
    }
}

static void read_output(Session *session)
{
    char bytes[4096];
    ssize_t size = read(session->output, bytes, sizeof bytes);
    if (size > 0) {
        relay_output(bytes, (size_t)size);
        return;
    }
    close(session->output);
    session->output = -1;
}

/* Returns whether there may be more. */
static bool read_enter(const Session *session)
{
    char bytes[256];
    bool pressed = read(STDIN_FILENO, bytes, sizeof bytes) > 0;
    for (int i = 0; i < session->connection_count && pressed; i++)
        session_tell(&session->connections[i], "capture");
    return pressed;
}

/* Returns whether anything was said. The subject's output comes first, to keep things in their
 * order. */
static bool listen_once(Watch *watch, bool *listens_for_enter)
{
    enum { OUTPUT, LISTENER, ENTER, CONNECTIONS, POLL_MS = 50 };
    Session *session = &watch->session;
    struct pollfd sources[CONNECTIONS + MOST_RECORDERS] = {
        [OUTPUT] = {.fd = session->output, .events = POLLIN},
        [LISTENER] = {.fd = session->listener, .events = POLLIN},
        [ENTER] = {.fd = *listens_for_enter && session->connection_count > 0 ? STDIN_FILENO : -1,
                   .events = POLLIN}};
    int count = session->connection_count;
    for (int i = 0; i < count; i++)
        sources[CONNECTIONS + i] =
            (struct pollfd){.fd = session->connections[i].socket, .events = POLLIN};
    if (poll(sources, CONNECTIONS + (nfds_t)count, POLL_MS) <= 0)
        return false;
    if (sources[OUTPUT].revents)
        read_output(session);
    if (sources[ENTER].revents)
        *listens_for_enter = read_enter(session);
    for (int i = 0; i < count && !watch->is_done; i++)
        if (sources[CONNECTIONS + i].revents)
            read_connection(watch, &session->connections[i]);
    if (sources[LISTENER].revents)
        session_accept(session);
    return true;
}

static Message why_no_frame(const Watch *watch, const char *ending)
{
    const Invocation *invocation = watch->invocation;
    const char *name = watch->subject->name.text;
    bool reached_gl = watch->session.connection_count > 0;
    if (ending && !reached_gl && watch->subject->kind == SUBJECT_PROGRAM)
        return message("%s %s and no GL call passed through the inspector", name, ending);
    if (ending)
        return message("%s %s without %s being captured", name, ending,
                       invocation->frame ? message("frame %d", invocation->frame).text : "a frame");
    if (watch->is_recording)
        return message(
            "gave up on %s: recording one frame took over %.0f seconds; try a smaller picture",
            name, RECORDING_FACTOR * invocation->patience);
    return message("gave up on %s after %d second%s of w%s; --wait SECONDS waits longer", name,
                   invocation->patience, invocation->patience == 1 ? "" : "s",
                   watch->status.text + 1);
}

static void listen_until_done(Watch *watch)
{
    bool listens_for_enter = watch->invocation->on_key;
    while (!watch->is_done && !session_is_interrupted()) {
        show_progress(watch->status.text);
        bool heard = listen_once(watch, &listens_for_enter);
        Message ending;
        /* A script may start the program and end. The program then still has the output open. */
        bool has_ended = !heard && watch->session.output < 0 && session_has_ended(&ending);
        if (watch->is_done || !(has_ended || system_seconds() > watch->deadline))
            continue;
        watch->is_done = true;
        if (!best_so_far(watch))
            watch->failure = why_no_frame(watch, has_ended ? ending.text : NULL);
    }
}

/* What the subject printed just before it was stopped. */
static void drain_output(Session *session)
{
    enum { MOST_READS = 64 };
    for (int i = 0; i < MOST_READS && session->output >= 0 &&
                    poll(&(struct pollfd){.fd = session->output, .events = POLLIN}, 1, 0) > 0;
         i++)
        read_output(session);
}

Recording *watch_subject(const Subject *subject, const Invocation *invocation, const char *size,
                         Message *error)
{
    static Watch watch;
    watch = (Watch){.subject = subject, .invocation = invocation};
    if (session_start(&watch.session, subject, invocation, size, &watch.failure)) {
        wait_for_first_frame(&watch, subject->kind == SUBJECT_PAGE
                                         ? "the browser to start"
                                         : "the program to open an OpenGL window");
        listen_until_done(&watch);
        drain_output(&watch.session);
    }
    end_progress();
    session_end(&watch.session);

    int canvas = choice_canvas(&watch.choice);
    const char *noun = subject->kind == SUBJECT_PAGE ? "canvas" : "window";
    if (canvas && watch.failure.text[0])
        fprintf(stderr, "A later frame could not be captured: %s\n", watch.failure.text);
    if (canvas && watch.canvases > 1 && !invocation->canvas)
        fprintf(stderr, "This is %s %d of %d; --canvas N chooses another.\n", noun, canvas,
                watch.canvases);
    *error = watch.failure;
    return choice_take(&watch.choice);
}
