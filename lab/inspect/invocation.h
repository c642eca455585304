/* blendlab-inspect's command line. */
#pragma once

#include "load/message.h"

/* Its texts point into argv. */
typedef struct {
    const char *target;
    const char *save, *canvas; /* or NULL */
    int frame;                 /* from 1; 0 for the worst of several */
    int patience;              /* seconds to wait for a frame */
    bool strict, on_key, help, version;

    /* stb_ds arrays */
    const char **lab_arguments; /* the rest, as a command line of blendlab-frame */
    const char **own_arguments; /* those after "--" */
} Invocation;

/* An error is always the caller's mistake. */
bool invocation_parse(Invocation *invocation, int count, const char *const *arguments,
                      Message *error);
void invocation_free(Invocation *invocation);

extern const char usage[];
