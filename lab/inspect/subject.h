/* What is to be inspected, and the command that runs it. */
#pragma once

#include "lab/inspect/invocation.h"

typedef enum { SUBJECT_PAGE, SUBJECT_PROGRAM, SUBJECT_CAPTURE } SubjectKind;

typedef struct {
    SubjectKind kind;
    Message name;   /* fit to quote */
    char **command; /* an stb_ds array that ends with NULL; it owns its texts */
} Subject;

bool subject_find(Subject *subject, const Invocation *invocation, Message *error);
void subject_free(Subject *subject);

/* Whether the file begins as a capture does. */
bool is_capture_file(const char *path);

/* One of the files that are installed beside the command, in lib/blendlab. */
bool find_companion(const char *name, Message *path, Message *error);

/* Whether the shell would find a program of this name. */
bool is_on_path(const char *name);
