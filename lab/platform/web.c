/* The browser back end. web/demo.js owns the canvas, its events and the main loop, and calls the
 * functions marked FOR_PAGE. */
#include "lab/cli/commands.h"
#include "lab/platform/lab.h"
#include "lab/state/links.h"
#include "lab/system/file.h"
#include "lab/system/system.h"

#include <ctype.h>
#include <emscripten/emscripten.h>
#include <emscripten/html5.h>
#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

#define FOR_PAGE EMSCRIPTEN_KEEPALIVE

static Lab lab;
static const char **arguments;
static Message error;

FOR_PAGE void web_add_argument(const char *text)
{
    arrput(arguments, copy_text(text, strlen(text)));
}

static bool check_options(const Options *options)
{
    FOR_EACH_CONTROL (control, &lab.settings)
        if (settings_file(&lab.settings, control))
            return fail(&error, "--%s: a link cannot carry a file; drop it on the picture",
                        control->name);
    if (options->screenshot)
        return fail(&error, "--screenshot: in a browser, press P");
    if (options->shaders || options->api == API_GL)
        return fail(&error, "--%s works only in the native programs",
                    options->shaders ? "shaders" : "api gl");
    return true;
}

static GLADapiproc find_function(const char *name)
{
    return (GLADapiproc)(uintptr_t)emscripten_webgl_get_proc_address(name);
}

static bool open_context(void)
{
    /* The demo has a target of its own; the canvas only shows finished, opaque pictures. */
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

/* These two return "", or why the demo cannot start. Options that print do, and it runs on. */
FOR_PAGE const char *web_configure(void)
{
    if (lab_configure(&lab, (int)arrlen(arguments), arguments, &error) ||
        !check_options(&lab.options))
        return error.text;
    commands_describe(&lab.options, &lab.settings);
    return "";
}

FOR_PAGE const char *web_start(void)
{
    if (!lab_load(&lab, &error) || !open_context())
        return error.text;
    lab_start(&lab);
    if (!commands_run(&lab.options, &lab.renderer, &error))
        return error.text;
    if (lab.options.probe) {
        input_hover(&lab.viewer, lab.options.probe_x, lab.options.probe_y);
        input_click(&lab.viewer, true);
    }
    return "";
}

/* The canvas's size in pixels, or 0 if the address leaves that to the page. */
FOR_PAGE int web_wanted_width(float display_scale)
{
    const Options *o = &lab.options;
    return o->size_given ? layout_width_for(o->width, o->height, display_scale, lab.settings.panel)
                         : 0;
}

FOR_PAGE int web_wanted_height(void)
{
    return lab.options.size_given ? lab.options.height : 0;
}

FOR_PAGE void web_resize(int width, int height, float display_scale)
{
    screen_resize(&lab.screen, width, height, display_scale);
}

/* Returns the seconds until it should be called again. */
FOR_PAGE double web_frame(void)
{
    screen_draw(&lab.screen, 0);
    return screen_work(&lab.screen);
}

/* Digits go by place; letters by what they type, and by place where that is not Latin. */
static int key_meaning(const char *key, const char *code)
{
    static const Choice named[] = {
        {"ArrowLeft", KEY_LEFT}, {"ArrowRight", KEY_RIGHT}, {"ArrowUp", KEY_UP},         {" ", ' '},
        {"ArrowDown", KEY_DOWN}, {"PageUp", KEY_PAGE_UP},   {"PageDown", KEY_PAGE_DOWN},
    };
    for (int i = 0; i < COUNT(named); i++)
        if (strcmp(key, named[i].name) == 0)
            return (int)named[i].value;
    char last = *code ? code[strlen(code) - 1] : 0;
    if (isdigit(last) && (strncmp(code, "Digit", 5) == 0 || strncmp(code, "Numpad", 6) == 0))
        return last;
    if (strlen(key) == 1)
        return isalpha(*key) ? toupper(*key) : 0;
    return strncmp(code, "Key", 3) == 0 ? last : 0;
}

/* Takes a KeyboardEvent's key and code. Returns "" if it means nothing here, or what the page has
 * left to do. */
FOR_PAGE const char *web_key(const char *key, const char *code, bool shift, bool repeated)
{
    static const char *const requests[] = {
        [REQUEST_NONE] = "nothing", [REQUEST_SCREENSHOT] = "screenshot", [REQUEST_SHARE] = "share"};
    int meaning = key_meaning(key, code);
    return meaning ? requests[screen_key(&lab.screen, meaning, shift, repeated)] : "";
}

FOR_PAGE void web_move(int x, int y)
{
    screen_move(&lab.screen, x, y);
}

FOR_PAGE void web_button(bool right, bool pressed)
{
    screen_button(&lab.screen, right, pressed);
}

FOR_PAGE void web_cancel_press(void)
{
    screen_cancel_press(&lab.screen);
}

FOR_PAGE void web_scroll(float notches)
{
    screen_scroll(&lab.screen, notches);
}

FOR_PAGE int web_max_file_megabytes(void)
{
    return MAX_FILE_MEGABYTES;
}

/* Opens the files that have been added as arguments since the last time. */
FOR_PAGE void web_drop(int count)
{
    input_drop(&lab.viewer, count, arguments + arrlen(arguments) - count);
}

FOR_PAGE const char *web_query(void)
{
    static char *query;
    const Options *o = &lab.options;
    free(query);
    return query = link_as_query(&lab.settings, o, o->size_given ? o->width : 0, o->height);
}

/* Into Emscripten's own file system, from where the page downloads it. */
FOR_PAGE bool web_screenshot(const char *path)
{
    Bytes png = viewer_screenshot(&lab.viewer);
    bool saved = png.data && system_create_file(path, png, &error);
    file_free(png);
    return saved;
}

FOR_PAGE void web_notify(const char *text)
{
    viewer_notify(&lab.viewer, printable(text));
}
