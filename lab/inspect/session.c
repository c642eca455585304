#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE

#include "lab/inspect/session.h"

#include "lab/system/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define GRACE_SECONDS 3.0

/* Exit statuses, as a shell gives them. */
enum { CANNOT_RUN = 126, NOT_FOUND = 127 };

static Message folder;
static pid_t subject_process, display_process;
static bool has_own_group;
static int ending; /* the first process's status, once it is known */
static bool has_ended;
static volatile sig_atomic_t interrupt;

static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP};

static void note_interrupt(int number)
{
    interrupt = number;
}

bool session_is_interrupted(void)
{
    return interrupt;
}

bool has_display(void)
{
#ifdef __APPLE__
    return true;
#else
    const char *x11 = getenv("DISPLAY"), *wayland = getenv("WAYLAND_DISPLAY");
    return (x11 && *x11) || (wayland && *wayland);
#endif
}

static void keep_from_children(int descriptor)
{
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
}

static bool open_socket(Session *session, Message *error)
{
    /* Not TMPDIR: a socket's path must be short, and LD_PRELOAD can hold no space. */
    folder = message("/tmp/blendlab-XXXXXX");
    if (!mkdtemp(folder.text)) {
        folder.text[0] = '\0';
        return fail(error, "no folder can be made in /tmp: %s", strerror(errno));
    }
    session->capture_path = message("%s/frame", folder.text);
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%.64s/channel", folder.text);
    session->listener = socket(AF_UNIX, SOCK_STREAM, 0);
    keep_from_children(session->listener);
    return (bind(session->listener, (struct sockaddr *)&address, sizeof address) == 0 &&
            listen(session->listener, MOST_RECORDERS) == 0) ||
           fail(error, "no socket can be made in /tmp: %s", strerror(errno));
}

/* Xvfb picks a free display, and writes its number to the pipe once it is ready. */
static bool start_display(Message *display, Message *error)
{
    int ends[2];
    if (!is_on_path("Xvfb"))
        return fail(
            error,
            "there is no display, so running a program needs Xvfb; install it (Debian: xvfb)");
    if (pipe(ends) != 0)
        return fail(error, "%s", strerror(errno));
    display_process = fork();
    if (display_process == 0) {
        int nowhere = open("/dev/null", O_RDWR);
        for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
            dup2(nowhere, descriptor);
        execlp("Xvfb", "Xvfb", "-displayfd", message("%d", ends[1]).text, "-screen", "0",
               "3840x2160x24", "-nolisten", "tcp", "-noreset", (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    close(ends[1]);
    FILE *answer = fdopen(ends[0], "r");
    char number[16] = "";
    bool is_ready = answer && fgets(number, sizeof number, answer);
    if (answer)
        fclose(answer);
    *display = message(":%ld", strtol(number, NULL, 10));
    return is_ready || fail(error, "there is no display, and Xvfb did not start");
}

static bool link_preload(Message *link, Message *error)
{
#ifdef __linux__
    Message library;
    *link = message("%s/preload.so", folder.text);
    return find_companion("libblendlab-preload.so", &library, error) &&
           (symlink(library.text, link->text) == 0 ||
            fail(error, "%s: %s", link->text, strerror(errno)));
#else /* elsewhere the program is linked with the recorder */
    (void)link, (void)error;
    return true;
#endif
}

static void set_variable(const char *name, const char *value)
{
    if (value && *value)
        setenv(name, value, 1);
    else
        unsetenv(name);
}

static void prepend_to_variable(const char *name, const char *value)
{
    const char *old = getenv(name);
    setenv(name, old && *old ? message("%s:%s", value, old).text : value, 1);
}

typedef struct {
    const char *size;
    Message preload, display; /* "" if none is needed */
} Surroundings;

/* In the child. It does not return. */
static void become_subject(const Session *session, const Subject *subject,
                           const Invocation *invocation, const Surroundings *around, int output)
{
    set_variable("BLENDLAB_CHANNEL", message("%s/channel", folder.text).text);
    set_variable("BLENDLAB_CAPTURE", session->capture_path.text);
    set_variable("BLENDLAB_FRAME",
                 invocation->frame ? message("%d", invocation->frame).text : NULL);
    set_variable("BLENDLAB_ON_KEY", invocation->on_key ? "1" : NULL);
    set_variable("BLENDLAB_CANVAS", invocation->canvas);
    set_variable("BLENDLAB_SIZE", around->size);
    setenv("PYTHONUNBUFFERED", "1", 0); /* or what it has printed is lost when it is stopped */
    if (around->display.text[0])
        setenv("DISPLAY", around->display.text, 1);
    if (around->preload.text[0]) {
        prepend_to_variable("LD_PRELOAD", around->preload.text);
        prepend_to_variable(
            "ASAN_OPTIONS",
            "verify_asan_link_order=0"); /* or a sanitized program would refuse to start */
    }
    if (has_own_group)
        setpgid(0, 0);
    if (invocation->on_key || subject->kind == SUBJECT_PAGE) /* Enter is for us */
        dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    dup2(output, STDERR_FILENO);
    signal(SIGPIPE, SIG_DFL);
    execvp(subject->command[0], subject->command);
    _exit(errno == ENOENT ? NOT_FOUND : CANNOT_RUN);
}

bool session_start(Session *session, const Subject *subject, const Invocation *invocation,
                   const char *size, Message *error)
{
    *session = (Session){.listener = -1, .output = -1};
    for (int i = 0; i < COUNT(interrupts); i++)
        sigaction(interrupts[i], &(struct sigaction){.sa_handler = note_interrupt}, NULL);
    signal(SIGPIPE, SIG_IGN); /* a recorder may go at any time */
    if (invocation->on_key && !has_display())
        return fail(error, "--on-key needs a display, so that you can see the window");

    Surroundings around = {.size = size};
    bool is_program = subject->kind == SUBJECT_PROGRAM;
    if (!open_socket(session, error) || (is_program && !link_preload(&around.preload, error)) ||
        (is_program && !has_display() && !start_display(&around.display, error)))
        return false;

    int ends[2];
    if (pipe(ends) != 0)
        return fail(error, "%s", strerror(errno));
    keep_from_children(ends[0]);
    keep_from_children(ends[1]);

    /* A group can be ended whole. But only our own group may read from the terminal. */
    has_own_group = !is_program || invocation->on_key || !isatty(STDIN_FILENO);
    subject_process = fork();
    if (subject_process == 0)
        become_subject(session, subject, invocation, &around, ends[1]);
    close(ends[1]);
    session->output = ends[0];
    return subject_process > 0 ||
           fail(error, "%s cannot be started: %s", subject->name.text, strerror(errno));
}

void session_accept(Session *session)
{
    int socket = accept(session->listener, NULL, NULL), at = 0;
    while (at < session->connection_count && session->connections[at].socket >= 0)
        at++;
    if (socket >= 0 && at == MOST_RECORDERS)
        close(socket);
    if (socket < 0 || at == MOST_RECORDERS)
        return;
    session->connections[at] = (Connection){.socket = socket};
    session->connection_count += at == session->connection_count;
}

void session_tell(const Connection *connection, const char *line)
{
    if (connection->socket >= 0)
        dprintf(connection->socket, "%s\n", line);
}

bool session_has_ended(Message *how)
{
    has_ended = has_ended || waitpid(subject_process, &ending, WNOHANG) == subject_process;
    int status = WIFEXITED(ending) ? WEXITSTATUS(ending) : 0;
    *how = WIFSIGNALED(ending) ? message("crashed (%s)", strsignal(WTERMSIG(ending)))
           : status == NOT_FOUND
               ? message("could not be started, as something that it needs was not found,")
           : status == CANNOT_RUN ? message("could not be run as a program,")
           : status               ? message("failed with exit status %d", status)
                                  : message("ended");
    return has_ended;
}

static void signal_subject(const Session *session, int number)
{
    if (has_own_group)
        kill(-subject_process, number);
    if (!has_ended)
        kill(subject_process, number);
    for (int i = 0; i < session->connection_count; i++)
        if (session->connections[i].socket >= 0 && session->connections[i].process > 1)
            kill(session->connections[i].process, number);
}

/* A browser is given time to remove its profile. */
static void end_subject(const Session *session)
{
    signal_subject(session, SIGTERM);
    double deadline = system_seconds() + GRACE_SECONDS;
    while (!session_has_ended(&(Message){""}) && system_seconds() < deadline)
        nanosleep(&(struct timespec){.tv_nsec = 5000000}, NULL);
    signal_subject(session, SIGKILL);
    if (!has_ended)
        waitpid(subject_process, NULL, 0);
}

static void remove_folder(void)
{
    DIR *entries = opendir(folder.text);
    for (struct dirent *entry = entries ? readdir(entries) : NULL; entry; entry = readdir(entries))
        unlink(message("%s/%s", folder.text, entry->d_name).text);
    if (entries)
        closedir(entries);
    rmdir(folder.text);
}

void session_end(Session *session)
{
    if (subject_process > 0)
        end_subject(session);
    if (display_process > 0) {
        kill(display_process, SIGTERM);
        waitpid(display_process, NULL, 0);
    }
    for (int i = 0; i < session->connection_count; i++)
        close(session->connections[i].socket);
    close(session->listener);
    close(session->output);
    if (folder.text[0])
        remove_folder();
    for (int i = 0; i < COUNT(interrupts); i++)
        signal(interrupts[i], SIG_DFL);
    signal(SIGPIPE, SIG_DFL);
    if (interrupt)
        raise(interrupt);
}
