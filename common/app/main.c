/* A native demo's main(). The browser's is in web.c. */
#include "app/commands.h"
#include "app/files.h"
#include "app/options.h"
#include "app/platform.h"
#include "app/print.h"
#include "app/session.h"
#include "load/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool run(Message *error)
{
    if (commands_describe() && !options_want_frame())
        return true;
    if (options.shaders && !system_is_folder(options.shaders))
        return fail(error, "--shaders %s: no such folder", printable(options.shaders).text);
    if (!files_load(error))
        return false;

    /* Mesa warns about every device that it cannot open, even when it finds another. */
    system_default_variable("EGL_LOG_LEVEL", "fatal");
    system_default_variable("LIBGL_DEBUG", "quiet");
    if (!options_want_frame())
        return window_run(error);
    if (!headless_open(error))
        return false;
    session_start();
    return commands_run(error);
}

static int quit(int status, const char *why)
{
    print_failure(why);
    return status;
}

int main(int count, char **arguments)
{
    Message error;
    if (!settings_start(&error))
        return quit(EXIT_FAILURE, error.text);
    if (!options_parse(count, (const char *const *)arguments, &error))
        return quit(EXIT_WRONG_CALL, error.text);
    if (!run(&error))
        return quit(EXIT_FAILURE, error.text);
    if (fflush(stdout) != 0)
        return quit(EXIT_FAILURE, message("standard output: %s", strerror(errno)).text);
    return EXIT_SUCCESS;
}
