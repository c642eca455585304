#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE

#include "inspector/record/channel.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef _WIN32 /* there is no blendlab-inspect to talk to */

#include <process.h>

void channel_open(void)
{
}

bool channel_is_open(void)
{
    return false;
}

void channel_say(const char *format, ...)
{
    (void)format;
}

int channel_offer_frame(int canvas, int canvases, bool more_follow)
{
    (void)canvas, (void)canvases, (void)more_follow;
    return 0;
}

bool channel_asks_for_capture(void)
{
    return false;
}

int own_process(void)
{
    return _getpid();
}

void end_program(int status)
{
    fflush(NULL);
    _Exit(status);
}

#else

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

static int channel = -1;

int own_process(void)
{
    return (int)getpid();
}

/* A pipe holds back what a terminal would show at once, such as a prompt. */
static void flush_standard_output(void)
{
    if (ftrylockfile(stdout) != 0)
        return;
    fflush(stdout);
    funlockfile(stdout);
}

void end_program(int status)
{
    flush_standard_output();
    /* Flushing every stream would wait for ever on a thread that is reading the input. */
    if (ftrylockfile(stdin) == 0)
        fflush(NULL);
    _Exit(status);
}

void channel_open(void)
{
    const char *path = getenv("BLENDLAB_CHANNEL");
    if (!path || !*path)
        return;
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%s", path);
    channel = socket(AF_UNIX, SOCK_STREAM, 0);
    if (channel < 0 || connect(channel, (struct sockaddr *)&address, sizeof address) != 0) {
        fprintf(stderr, "blendlab: BLENDLAB_CHANNEL: %s: %s\n", path, strerror(errno));
        end_program(EXIT_FAILURE);
    }
    fcntl(channel, F_SETFD, FD_CLOEXEC);
    channel_say("hello %d", own_process());
}

bool channel_is_open(void)
{
    return channel >= 0;
}

void channel_say(const char *format, ...)
{
    if (channel < 0)
        return;
    Message line;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line.text, sizeof line.text - 1, format, arguments);
    va_end(arguments);
    size_t length = strcspn(line.text, "\n");
    line.text[length] = '\n';
    flush_standard_output();
    while (send(channel, line.text, length + 1, MSG_NOSIGNAL) < 0)
        if (errno != EINTR)
            end_program(EXIT_SUCCESS);
}

/* A byte at a time, so that nothing of the next line needs to be kept. */
static Message hear_line(void)
{
    Message line = {""};
    for (char byte = 0; byte != '\n';) {
        ssize_t size = read(channel, &byte, 1);
        if (size == 0 || (size < 0 && errno != EINTR))
            end_program(EXIT_SUCCESS);
        if (size > 0 && byte != '\n')
            message_add(&line, "%c", byte);
    }
    if (strcmp(line.text, "stop") == 0)
        end_program(EXIT_SUCCESS);
    return line;
}

int channel_offer_frame(int canvas, int canvases, bool more_follow)
{
    channel_say("frame %d %d %d", canvas, canvases, more_follow);
    Message answer = hear_line();
    while (strncmp(answer.text, "run ", strlen("run ")) != 0)
        answer = hear_line();
    return (int)strtol(answer.text + strlen("run "), NULL, 10);
}

bool channel_asks_for_capture(void)
{
    bool asks = false;
    flush_standard_output();
    while (poll(&(struct pollfd){.fd = channel, .events = POLLIN}, 1, 0) > 0)
        asks |= strcmp(hear_line().text, "capture") == 0;
    return asks;
}

#endif
