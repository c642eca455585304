#include "lab/cli/commands.h"
#include "lab/platform/platform.h"
#include "lab/system/system.h"

#include <errno.h>
#include <string.h>

static bool show(Lab *lab, Message *error)
{
    const Options *options = &lab->options;
    if (commands_describe(options, &lab->settings) && !options_want_frame(options))
        return true;
    if (!lab_load(lab, error))
        return false;

    system_keep_freed_memory();

    /* Mesa warns about every device that it cannot open, even when it finds another. */
    system_default_variable("EGL_LOG_LEVEL", "fatal");
    system_default_variable("LIBGL_DEBUG", "quiet");
    if (!options_want_frame(options))
        return window_run(lab, error);
    if (!headless_open(options, error))
        return false;
    lab_start(lab);
    return commands_run(options, &lab->viewer, error);
}

bool lab_run(Lab *lab, Message *error)
{
    return show(lab, error) &&
           (fflush(stdout) == 0 || fail(error, "standard output: %s", strerror(errno)));
}
