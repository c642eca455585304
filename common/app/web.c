/* The browser back end. web/demo.js owns the canvas, its events and the main loop, and calls these
 * functions and those of input.h; cmake/web.cmake lists them. */
#include "app/commands.h"
#include "app/context.h"
#include "app/files.h"
#include "app/inspection.h"
#include "app/options.h"
#include "app/session.h"
#include "app/share.h"
#include "app/viewer.h"
#include "load/system.h"

#include <emscripten/html5.h>
#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

static const char **arguments;
static Message error;

void web_add_argument(const char *text)
{
    arrput(arguments, copy_text(text, strlen(text)));
}

static bool check_options(void)
{
    for (int i = 0; i < control_count; i++)
        if (is_file(&controls[i]) && file_in_use(&controls[i]))
            return fail(&error, "--%s: a link cannot carry a file; drop it on the picture",
                        controls[i].name);
    if (options.screenshot)
        return fail(&error, "--screenshot: in a browser, press P");
    if (options.shaders || options.api == API_GL)
        return fail(&error, "--%s works only in the native programs",
                    options.shaders ? "shaders" : "api gl");
    return true;
}

static GLADapiproc find_function(const char *name)
{
    return (GLADapiproc)(uintptr_t)emscripten_webgl_get_proc_address(name);
}

static bool open_context(void)
{
    /* The scene has a target of its own; the canvas only shows finished, opaque pictures. */
    EmscriptenWebGLContextAttributes wanted;
    emscripten_webgl_init_context_attributes(&wanted);
    wanted.alpha = wanted.depth = wanted.antialias = false;
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context("#canvas", &wanted);
    if (!context)
        return fail(&error, "This browser gives no WebGL. Check that hardware acceleration is on, "
                            "or try another browser.");
    emscripten_webgl_make_context_current(context);
    emscripten_webgl_enable_extension(context, "WEBGL_debug_renderer_info");
    return context_load(GL_API_WEB, find_function, &error);
}

/* Returns "", or why the demo cannot start. Options that print still do, and the demo runs on. */
const char *web_start(void)
{
    if (!settings_start(&error) || !options_parse((int)arrlen(arguments), arguments, &error) ||
        !check_options() || !files_load(&error) || !open_context())
        return error.text;
    session_start();
    commands_describe();
    if (!commands_run(&error))
        return error.text;
    if (options.probe) {
        inspection.probe_mode = PROBE_PINNED;
        inspection.x = options.probe_x;
        inspection.y = options.probe_y;
    }
    return "";
}

/* The canvas's size in pixels, or 0 if the address leaves that to the page. */
int web_wanted_width(float display_scale)
{
    return options.size_given ? layout_width_for(options.width, options.height, display_scale) : 0;
}

int web_wanted_height(void)
{
    return options.size_given ? options.height : 0;
}

/* Returns the seconds until it should be called again. */
double web_frame(void)
{
    viewer_draw(0);
    return viewer_work();
}

const char *web_query(void)
{
    static char *query;
    free(query);
    return query = share_query(options.size_given ? options.width : 0, options.height);
}

/* Into Emscripten's own file system, from where the page downloads it. */
bool web_screenshot(const char *path)
{
    Bytes png = viewer_screenshot();
    bool saved = png.data && system_create_file(path, png, &error);
    file_free(png);
    return saved;
}

void web_notify(const char *text)
{
    viewer_notify(printable(text));
}
