/* Where in the program's own source each call was made. That takes Linux, a program that was built
 * with -g, and addr2line; without them, no call has a stack. */
#pragma once

#include "inspector/capture/capture.h"

enum { MAX_RETURN_ADDRESSES = 24 };

typedef struct {
    int call; /* its place in the capture's calls */
    int count;
    void *addresses[MAX_RETURN_ADDRESSES];
} Backtrace;

/* Of the call in progress. */
Backtrace backtrace_of_call(int call);

/* Gives those calls their stacks. The backtraces are an stb_ds array. */
void name_callers(const Backtrace *backtraces, Capture *capture);
