/* Preloaded by command_line.sh: a signal to stop, just as a finished draft is about to replace the
 * file. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>

int rename(const char *old, const char *new)
{
    raise(SIGTERM);
    return renameat(AT_FDCWD, old, AT_FDCWD, new);
}
