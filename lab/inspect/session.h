/* The subject as it runs: its processes, its display, and the folder and socket that its recorders
 * use. docs/architecture.md has what is said over that socket. There is one at a time, and an
 * interrupt ends it too. */
#pragma once

#include "lab/inspect/subject.h"

enum { MOST_RECORDERS = 8 };

/* One process that has a recorder in it. */
typedef struct {
    int socket; /* -1 once it has gone */
    int process;
    Message unread; /* the start of a line */
} Connection;

typedef struct {
    Message capture_path; /* a recorder adds "." and its process's number */
    int listener;
    int output; /* the subject's standard output and error; -1 once all its processes have closed
                   that */
    Connection connections[MOST_RECORDERS];
    int connection_count;
} Session;

/* `size` is the browser's, as "1280x720", or "". */
bool session_start(Session *session, const Subject *subject, const Invocation *invocation,
                   const char *size, Message *error);

/* Ends the processes, and removes the folder. */
void session_end(Session *session);

void session_accept(Session *session);

void session_tell(const Connection *connection, const char *line);

/* Whether the first process has ended, and then how: "ended", "crashed (Segmentation fault)". */
bool session_has_ended(Message *how);

/* Whether the user has pressed Ctrl+C. session_end then ends us too. */
bool session_is_interrupted(void);

bool has_display(void);
