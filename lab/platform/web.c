/* The browser back end. web/page/ owns the canvas, the panel, their events and the main loop, and
 * calls the functions marked FOR_PAGE. */
#include "lab/cli/commands.h"
#include "lab/panel/contents.h"
#include "lab/panel/items_json.h"
#include "lab/platform/lab.h"
#include "lab/state/links.h"
#include "lab/system/file.h"
#include "lab/system/system.h"
#include "lab/viewer/change.h"

#include <ctype.h>
#include <emscripten/emscripten.h>
#include <emscripten/html5.h>
#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

#define FOR_PAGE EMSCRIPTEN_KEEPALIVE

static Lab lab;
static const char **arguments;
static Message error, ignored;

FOR_PAGE void web_add_argument(const char *text)
{
    arrput(arguments, copy_text(text, strlen(text)));
}

static void forget_arguments(void)
{
    while (arrlen(arguments) > 0)
        free((char *)arrpop(arguments));
}

/* Other sites add parameters of their own to links, so what is not known is only mentioned. */
static void drop_unknown_arguments(void)
{
    ignored.text[0] = '\0';
    for (int i = (int)arrlen(arguments) - 1; i > 0; i--) {
        Message name = message("%.*s", (int)strcspn(arguments[i] + 2, "="), arguments[i] + 2);
        if (options_know(&lab.settings, name.text))
            continue;
        ignored = message("The link's \"%s\" means nothing here, and was ignored.",
                          printable(name.text).text);
        free((char *)arguments[i]);
        arrdel(arguments, i);
    }
}

static bool check_options(const Options *options)
{
    FOR_EACH_CONTROL (control, &lab.settings)
        if (settings_file(&lab.settings, control) && !lab.viewer.renderer)
            return fail(&error, "--%s: a link cannot carry a file; drop it on the picture",
                        control->name);
    if (options->screenshot || options->expect)
        return fail(&error, "a link cannot name a file; to save the picture, press P");
    if (options->shaders || options->api == API_GL)
        return fail(&error, "--%s works only in the native programs",
                    options->shaders ? "shaders" : "api gl");
    return true;
}

/* WebGL has 24 bits of depth only together with a stencil, and clearing half of that is slow. */
static void clear_with_stencil(GLbitfield mask)
{
    extern void emscripten_glClear(GLbitfield mask);
    emscripten_glClear(mask & GL_DEPTH_BUFFER_BIT ? mask | GL_STENCIL_BUFFER_BIT : mask);
}

static GLADapiproc find_function(const char *name)
{
    if (strcmp(name, "glClear") == 0)
        return (GLADapiproc)clear_with_stencil;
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

static void pin_probe(void)
{
    Pacer *pacer = &lab.viewer.pacer;
    pacer->probe_mode = PROBE_CLOSED;
    if (lab.options.probe) {
        input_hover(&lab.viewer, lab.options.probe_x, lab.options.probe_y);
        input_click(&lab.viewer, true);
    }
}

/* These four return "", or what is wrong with the arguments. */
FOR_PAGE const char *web_configure(void)
{
    if (!settings_start(&lab.settings, &error))
        return error.text;
    drop_unknown_arguments();
    settings_restore(&lab.settings, &lab.settings.defaults);
    if (lab_configure(&lab, (int)arrlen(arguments), arguments, &error) ||
        !check_options(&lab.options))
        return error.text;
    commands_describe(&lab.options, &lab.settings);
    forget_arguments();
    return "";
}

FOR_PAGE const char *web_start(void)
{
    if (!lab_load(&lab, &error) || !open_context())
        return error.text;
    lab_start(&lab);
    pin_probe();
    viewer_notify(&lab.viewer, ignored);
    return "";
}

/* Follows a link to this demo without starting again. What is only about the viewer stays. */
FOR_PAGE const char *web_follow_link(void)
{
    Settings *settings = &lab.settings;
    bool measure = settings->measure, syntax = settings->syntax;
    viewer_expect_change(&lab.viewer, false);
    settings_restore(settings, &settings->defaults);
    bool valid = options_parse(&lab.options, settings, (int)arrlen(arguments), arguments, &error);
    forget_arguments();
    settings->measure |= measure;
    settings->syntax = lab.options.syntax_given ? settings->syntax : syntax;
    lab.viewer.narrator.step_changed = true;
    viewer_notify(&lab.viewer, (Message){""});
    renderer_resize(&lab.renderer, lab.options.width, lab.options.height);
    pin_probe();
    return valid ? "" : error.text;
}

FOR_PAGE void web_reduce_motion(bool reduced)
{
    lab.settings.steps_start_paused = reduced;
}

/* Prints what ?report and its like ask for, of the present state. */
FOR_PAGE const char *web_print(void)
{
    Options options = lab.options;
    options.probe &=
        lab.viewer.pacer.probe_mode == PROBE_PINNED && options.json; /* else the panel has it */
    options.probe_x = lab.viewer.pacer.x;
    options.probe_y = lab.viewer.pacer.y;
    lab.options.bench = 0;
    return commands_run(&options, &lab.viewer, &error) ? "" : error.text;
}

/* `scale` is the picture's pixels to one of the page's. Returns the seconds until the next call. */
FOR_PAGE double web_frame(float scale)
{
    Viewer *viewer = &lab.viewer;
    Renderer *renderer = &lab.renderer;
    int width, height;
    renderer_resize(renderer, lab.options.width, lab.options.height);
    emscripten_get_canvas_element_size("#canvas", &width, &height);
    bool resized = width != renderer->width || height != renderer->height;
    if (resized)
        emscripten_set_canvas_element_size("#canvas", renderer->width, renderer->height);
    viewer->new_picture |= resized || viewer->scale != scale;
    viewer->scale = scale;
    viewer_update(viewer);
    if (viewer->new_picture)
        viewer_show(viewer, 0, (Rect){0, 0, renderer->width, renderer->height});
    viewer->new_picture = false;
    bool new_words = viewer->new_words;
    viewer->new_words = false;
    double idle = viewer_work(viewer);
    viewer->new_words |= new_words;
    return idle;
}

/* The panel as JSON, or "" if it has not changed. */
FOR_PAGE const char *web_panel(void)
{
    static JsonWriter json;
    Items items = {0};
    Viewer *viewer = &lab.viewer;
    if (!viewer->new_words)
        return "";
    viewer->new_words = false;
    (viewer_presents(viewer) ? describe_for_audience : describe_viewer)(&items, viewer);
    json_discard(&json);
    json_open(&json, NULL, '{');
    items_put_json(&json, "items", &items);
    json_put_text(&json, "notice", viewer->narrator.notice.text);
    json_put_text(&json, "shaderError", live_shaders_error(&lab.renderer.shaders));
    json_put_integer(&json, "step", lab.settings.step);
    json_put_bool(&json, "shown", lab.settings.panel);
    json_put_bool(&json, "hasCapture", lab.renderer.inputs.recording);
    json_put_bool(&json, "presenting", viewer_presents(viewer));
    json_put_bool(&json, "playing", settings_playing(&lab.settings));
    json_close(&json, '}');
    items_free(&items);
    return json_finish(&json);
}

FOR_PAGE void web_set(const char *name, const char *value)
{
    change_to(&lab.viewer, control_named(&lab.settings, name), value);
}

FOR_PAGE void web_swap_file(const char *name)
{
    change_control(&lab.viewer, control_named(&lab.settings, name), 0, 1, false);
}

/* Digits go by place; letters by what they type, and by place where that is not Latin. */
static int key_meaning(const char *key, const char *code)
{
    static const Choice named[] = {
        {"ArrowLeft", KEY_LEFT},
        {"ArrowRight", KEY_RIGHT},
        {"ArrowUp", KEY_UP},
        {" ", ' '},
        {"ArrowDown", KEY_DOWN},
        {"PageUp", KEY_PAGE_UP},
        {"PageDown", KEY_PAGE_DOWN},
        {"Escape", KEY_ESCAPE},
        {"/", '/'},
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
    static const char *const requests[] = {[REQUEST_NONE] = "nothing",
                                           [REQUEST_SCREENSHOT] = "screenshot",
                                           [REQUEST_SHARE] = "share",
                                           [REQUEST_QUIT] = "quit"};
    int meaning = key_meaning(key, code);
    bool of_window = meaning == 'F' || meaning == 'X'; /* a page has Tab for those */
    return meaning && !of_window ? requests[input_key(&lab.viewer, meaning, shift, repeated)] : "";
}

/* Says whether the pointer is on a comparison's divider. */
FOR_PAGE bool web_hover(int x, int y)
{
    input_hover(&lab.viewer, x, y);
    return input_is_on_divider(&lab.viewer);
}

FOR_PAGE void web_turn(float yaw_pixels, float pitch_pixels)
{
    if (!settings_take_capture(&lab.settings))
        camera_turn(&lab.settings.camera, yaw_pixels * DEGREES_A_PIXEL,
                    pitch_pixels * DEGREES_A_PIXEL);
}

FOR_PAGE void web_drag_divider(float share)
{
    input_drag_divider(&lab.viewer, share);
}

FOR_PAGE void web_click(bool right)
{
    input_click(&lab.viewer, right);
}

FOR_PAGE void web_zoom(float notches)
{
    input_zoom(&lab.viewer, notches);
}

FOR_PAGE void web_reload_shaders(void)
{
    lab.renderer.shaders.folder = "/shaders";
    viewer_reload_shaders(&lab.viewer);
}

FOR_PAGE int web_max_file_megabytes(void)
{
    return MAX_FILE_MEGABYTES;
}

/* Opens the files that have been added as arguments. */
FOR_PAGE void web_drop(void)
{
    input_drop(&lab.viewer, (int)arrlen(arguments), arguments);
    forget_arguments();
}

FOR_PAGE const char *web_query(void)
{
    static Message query;
    const Options *o = &lab.options;
    const Pacer *pacer = &lab.viewer.pacer;
    char *settings = link_as_query(&lab.settings, o, o->size_given ? o->width : 0, o->height);
    query = message("%s", settings);
    free(settings);
    if (pacer->probe_mode == PROBE_PINNED)
        message_add(&query, "%sprobe=%d,%d", query.text[0] ? "&" : "", pacer->x, pacer->y);
    return query.text;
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
