/* The GLFW back end: a window, its events and the main loop. */
#include "lab/platform/platform.h"
#include "lab/state/links.h"
#include "lab/system/file.h"
#include "lab/system/system.h"
#include "window.h"

#include <stdlib.h>

typedef struct {
    Lab *lab;
    GLFWwindow *handle;
    double pixels_per_unit; /* 2 on a Retina screen or scaled Wayland, 1 on X11 */
    bool scale_just_learned;
    Rect windowed; /* where it was before it filled the screen */
} Window;

static Window *window_of(GLFWwindow *handle)
{
    return glfwGetWindowUserPointer(handle);
}

static Screen *screen_of(GLFWwindow *handle)
{
    return &window_of(handle)->lab->screen;
}

static GLFWwindow *create_hidden(const Options *options, int width, int height, Message *error)
{
    /* The demo has a target of its own; the window only shows finished pictures. */
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHint(GLFW_ALPHA_BITS, 0);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    fail(error, "%s",
         options->api == API_ES ? "no OpenGL ES driver works; try --api gl" : NO_DRIVER);
    Message title = message("blendlab-%s", demo_name);
    for (int choice = 0; choice < CONTEXT_CHOICES; choice++) {
        GlApi api = hint_context(choice);
        GLFWwindow *handle = options_allow_api(options, api)
                                 ? glfwCreateWindow(width, height, title.text, NULL, NULL)
                                 : NULL;
        glfwMakeContextCurrent(handle);
        if (handle && context_load(api, glfwGetProcAddress, error))
            return handle;
        glfwDestroyWindow(handle);
    }
    return NULL;
}

bool window_open_hidden(const Options *options, Message *error)
{
    if (!glfwInit())
        return fail(error, "this build has no EGL, so it needs a display even with no window");
    return create_hidden(options, 1, 1, error);
}

static float display_scale(GLFWwindow *handle)
{
    float scale = 1;
    glfwGetWindowContentScale(handle, &scale, NULL);
    return scale > 0 ? scale : 1;
}

static void share(Window *window)
{
    Lab *lab = window->lab;
    char *command =
        link_as_command(&lab->settings, &lab->options, lab->renderer.width, lab->renderer.height);
    puts(command);
    fflush(stdout);
    glfwSetClipboardString(window->handle, command);
    viewer_notify(&lab->viewer, message("Copied: %s", printable(command).text));
    free(command);
}

static void save_screenshot(Viewer *viewer)
{
    Message name, error;
    int number = 1;
    do
        name = message("blendlab-%s-%03d.png", demo_name, number++);
    while (system_exists(name.text));

    Bytes png = viewer_screenshot(viewer);
    if (png.data && system_create_file(name.text, png, &error)) {
        puts(name.text);
        fflush(stdout);
        viewer_notify(viewer, message("Saved %s", name.text));
    } else if (png.data) {
        viewer_complain(viewer, message("%s: %s", name.text, error.text));
    }
    file_free(png);
}

/* Digits go by their place on the keyboard. */
static int key_meaning(int key, int scancode)
{
    static const int named[][2] = {
        {GLFW_KEY_LEFT, KEY_LEFT},       {GLFW_KEY_RIGHT, KEY_RIGHT},
        {GLFW_KEY_UP, KEY_UP},           {GLFW_KEY_DOWN, KEY_DOWN},
        {GLFW_KEY_PAGE_UP, KEY_PAGE_UP}, {GLFW_KEY_PAGE_DOWN, KEY_PAGE_DOWN},
        {GLFW_KEY_SPACE, ' '},           {GLFW_KEY_ESCAPE, KEY_ESCAPE},
        {GLFW_KEY_F11, KEY_F11},         {GLFW_KEY_SLASH, '/'},
        {GLFW_KEY_MINUS, '-'},           {GLFW_KEY_EQUAL, '='},
        {GLFW_KEY_KP_SUBTRACT, '-'},     {GLFW_KEY_KP_ADD, '='},
    };
    for (int i = 0; i < COUNT(named); i++)
        if (key == named[i][0])
            return named[i][1];
    if (key >= GLFW_KEY_0 && key <= GLFW_KEY_9)
        return key;
    if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9)
        return '0' + key - GLFW_KEY_KP_0;
    return key_letter(key, scancode);
}

static void on_key(GLFWwindow *handle, int key, int scancode, int action, int modifiers)
{
    if (action == GLFW_RELEASE || modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_ALT | GLFW_MOD_SUPER))
        return;

    Request request = screen_key(screen_of(handle), key_meaning(key, scancode),
                                 modifiers & GLFW_MOD_SHIFT, action == GLFW_REPEAT);
    if (request == REQUEST_SCREENSHOT)
        save_screenshot(screen_of(handle)->viewer);
    else if (request == REQUEST_SHARE)
        share(window_of(handle));
    else if (request == REQUEST_QUIT)
        glfwSetWindowShouldClose(handle, GLFW_TRUE);
}

static void on_pointer(GLFWwindow *handle, double x, double y)
{
    double ratio = window_of(handle)->pixels_per_unit;
    screen_move(screen_of(handle), (int)floor(x * ratio), (int)floor(y * ratio));
}

static void on_button(GLFWwindow *handle, int button, int action, int modifiers)
{
    (void)modifiers;
    if (button == GLFW_MOUSE_BUTTON_LEFT || button == GLFW_MOUSE_BUTTON_RIGHT)
        screen_button(screen_of(handle), button == GLFW_MOUSE_BUTTON_RIGHT, action == GLFW_PRESS);
}

static void on_enter(GLFWwindow *handle, int entered)
{
    double x, y;
    glfwGetCursorPos(handle, &x, &y);
    if (entered)
        on_pointer(handle, x, y);
}

static void on_scroll(GLFWwindow *handle, double across, double up)
{
    (void)across;
    screen_scroll(screen_of(handle), (float)up);
}

static void on_drop(GLFWwindow *handle, int count, const char **paths)
{
    input_drop(screen_of(handle)->viewer, count, paths);
}

/* Each of these questions is a round trip to the X server, so the answers are kept. */
static void measure_window(GLFWwindow *handle)
{
    int units, width, height;
    glfwGetWindowSize(handle, &units, NULL);
    glfwGetFramebufferSize(handle, &width, &height);
    window_of(handle)->pixels_per_unit = units > 0 && width > 0 ? (double)width / units : 1;
    bool minimised = glfwGetWindowAttrib(handle, GLFW_ICONIFIED);
    screen_resize(screen_of(handle), minimised ? 0 : width, minimised ? 0 : height,
                  display_scale(handle));
}

static void draw_and_show(GLFWwindow *handle)
{
    if (!screen_draw(screen_of(handle), 0))
        return;
#ifdef GLFW_PLATFORM_WAYLAND
    /* There, GLFW 3.5 drops a vsynced frame if the compositor is late, and at rest no other would
     * follow. Wayland never tears, so vsync is only needed to pace an animation. */
    if (glfwGetPlatform() == GLFW_PLATFORM_WAYLAND)
        glfwSwapInterval(settings_playing(&window_of(handle)->lab->settings));
#endif
    glfwSwapBuffers(handle);
}

/* Draws at once: on macOS the main loop stands still while the window is being resized. */
static void on_refresh(GLFWwindow *handle)
{
    measure_window(handle);
    draw_and_show(handle);
}

/* --size is in pixels; the default grows with the display's scale. */
static Rect size_in_pixels(const Lab *lab, float scale)
{
    bool recorded = !lab->renderer.source->is_live && !lab->options.size_given;
    float grown = lab->options.size_given || recorded ? 1 : scale;
    int width = (int)lroundf((float)(recorded ? lab->renderer.width : lab->options.width) * grown);
    int height = (int)lroundf(
        (float)(recorded ? max_int(lab->renderer.height, DEFAULT_HEIGHT) : lab->options.height) *
        grown);
    return (Rect){0, 0, layout_width_for(width, height, scale, &lab->settings), height};
}

static void size_for_display(Window *window)
{
    measure_window(window->handle);
    Rect size = size_in_pixels(window->lab, display_scale(window->handle));
    glfwSetWindowSize(window->handle, (int)ceil(size.width / window->pixels_per_unit),
                      (int)ceil(size.height / window->pixels_per_unit));
}

static void on_resize(GLFWwindow *handle, int width, int height)
{
    (void)width, (void)height;
    measure_window(handle);
}

static void on_rescale(GLFWwindow *handle, float across, float down)
{
    (void)across, (void)down;
    /* Wayland tells the scale only once the window shows, and before the framebuffer follows it. */
    window_of(handle)->scale_just_learned = glfwGetTime() < 2;
    measure_window(handle);
}

static void on_minimise(GLFWwindow *handle, int minimised)
{
    (void)minimised;
    measure_window(handle);
}

static void listen_to_events(GLFWwindow *handle)
{
    glfwSetKeyCallback(handle, on_key);
    glfwSetCursorPosCallback(handle, on_pointer);
    glfwSetCursorEnterCallback(handle, on_enter);
    glfwSetMouseButtonCallback(handle, on_button);
    glfwSetScrollCallback(handle, on_scroll);
    glfwSetDropCallback(handle, on_drop);
    glfwSetWindowRefreshCallback(handle, on_refresh);
    glfwSetFramebufferSizeCallback(handle, on_resize);
    glfwSetWindowContentScaleCallback(handle, on_rescale);
    glfwSetWindowIconifyCallback(handle, on_minimise);
}

/* The monitor that holds the window's middle. */
static GLFWmonitor *monitor_of(Rect window)
{
    int count;
    GLFWmonitor **monitors = glfwGetMonitors(&count), *found = glfwGetPrimaryMonitor();
    for (int i = 0; i < count; i++) {
        Rect area;
        glfwGetMonitorWorkarea(monitors[i], &area.x, &area.y, &area.width, &area.height);
        if (rect_contains(area, window.x + window.width / 2, window.y + window.height / 2))
            found = monitors[i];
    }
    return found;
}

static void follow_present(Window *window)
{
    Rect *was = &window->windowed;
    bool present = window->lab->settings.present;
    if (present == (glfwGetWindowMonitor(window->handle) != NULL))
        return;
    if (present) {
        glfwGetWindowPos(window->handle, &was->x, &was->y);
        glfwGetWindowSize(window->handle, &was->width, &was->height);
    }
    GLFWmonitor *monitor = present ? monitor_of(*was) : NULL;
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    glfwSetWindowAttrib(window->handle, GLFW_AUTO_ICONIFY,
                        GLFW_FALSE); /* a lecturer uses the other screen too */
    if (mode)
        glfwSetWindowMonitor(window->handle, monitor, 0, 0, mode->width, mode->height,
                             mode->refreshRate);
    else if (!present)
        glfwSetWindowMonitor(window->handle, NULL, was->x, was->y, was->width, was->height, 0);
    measure_window(window->handle);
}

static void loop(Window *window)
{
    while (!glfwWindowShouldClose(window->handle)) {
        if (window->scale_just_learned)
            size_for_display(window);
        window->scale_just_learned = false;
        follow_present(window);
        draw_and_show(window->handle);
        double idle = screen_work(&window->lab->screen);
        if (idle == 0)
            glfwPollEvents();
        else if (isinf(idle))
            glfwWaitEvents();
        else
            glfwWaitEventsTimeout(idle);
    }
}

bool window_run(Lab *lab, Message *error)
{
    if (!glfwInit())
        return fail(error,
                    "cannot open a window: there is no display; to draw without one, add "
                    "--screenshot %s.png",
                    demo_name);
    Rect size = size_in_pixels(lab, 1);
    Window window = {lab, .handle = create_hidden(&lab->options, size.width, size.height, error)};
    if (!window.handle)
        return false;
    glfwSetWindowUserPointer(window.handle, &window);
    glfwSwapInterval(1);
    lab_start(lab);
    if (display_scale(window.handle) != 1)
        size_for_display(&window);
    listen_to_events(window.handle);
    glfwShowWindow(window.handle);
    measure_window(window.handle);

    loop(&window);
    glfwTerminate();
    return true;
}
