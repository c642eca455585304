/* The GLFW back end: a window, its events and the main loop. */
#include "app/context.h"
#include "app/input.h"
#include "app/options.h"
#include "app/platform.h"
#include "app/session.h"
#include "app/share.h"
#include "app/viewer.h"
#include "load/system.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <ctype.h>
#include <stdlib.h>

static GLFWwindow *window;
static bool scale_just_learned;

static bool try_window(int width, int height, GlApi api, int creation_api, Message *error)
{
    glfwDefaultWindowHints();
    glfwWindowHint(GLFW_CLIENT_API, api == GL_API_ES ? GLFW_OPENGL_ES_API : GLFW_OPENGL_API);
    glfwWindowHint(GLFW_CONTEXT_CREATION_API, creation_api);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 2);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, api == GL_API_ES ? 0 : 1);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    /* The scene has a target of its own; the window only shows finished pictures. */
    glfwWindowHint(GLFW_ALPHA_BITS, 0);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);

    window = glfwCreateWindow(width, height, message("blendlab-%s", demo_name).text, NULL, NULL);
    if (!window)
        return false;
    glfwMakeContextCurrent(window);
    if (context_load(api, glfwGetProcAddress, error))
        return true;
    glfwDestroyWindow(window);
    return false;
}

static bool create_window(int width, int height, Message *error)
{
    fail(error, "%s",
         options.api == API_ES ? "no OpenGL ES driver works; try --api gl" : NO_DRIVER);
    return (options.api != API_GL &&
            (try_window(width, height, GL_API_ES, GLFW_NATIVE_CONTEXT_API, error) ||
             try_window(width, height, GL_API_ES, GLFW_EGL_CONTEXT_API, error))) ||
           (options.api != API_ES &&
            try_window(width, height, GL_API_DESKTOP, GLFW_NATIVE_CONTEXT_API, error));
}

bool window_open_hidden(Message *error)
{
    if (!glfwInit())
        return fail(error, "this build has no EGL, so it needs a display even with no window");
    return create_window(1, 1, error);
}

/* Pixels for each unit of window size: 2 on a Retina screen or scaled Wayland, 1 on X11. */
static double pixels_per_unit(void)
{
    int units, pixels;
    glfwGetWindowSize(window, &units, NULL);
    glfwGetFramebufferSize(window, &pixels, NULL);
    return units > 0 && pixels > 0 ? (double)pixels / units : 1;
}

static float display_scale(void)
{
    float scale = 1;
    glfwGetWindowContentScale(window, &scale, NULL);
    return scale > 0 ? scale : 1;
}

static void share(void)
{
    char *command = share_command(viewer.layout.picture.width, viewer.layout.picture.height);
    puts(command);
    fflush(stdout);
    glfwSetClipboardString(window, command);
    viewer_notify(message("Copied: %s", printable(command).text));
    free(command);
}

static void save_screenshot(void)
{
    Message name, error;
    int number = 1;
    do
        name = message("blendlab-%s-%03d.png", demo_name, number++);
    while (system_exists(name.text));

    Bytes png = viewer_screenshot();
    if (png.data && system_create_file(name.text, png, &error)) {
        puts(name.text);
        fflush(stdout);
        viewer_notify(message("Saved %s", name.text));
    } else if (png.data) {
        viewer_complain(message("%s: %s", name.text, error.text));
    }
    file_free(png);
}

/* GLFW's keys are places on a US keyboard. Digits go by place; letters by what the layout prints
 * there, and by place only where that is not Latin. */
static int key_meaning(int key, int scancode)
{
    static const int named[][2] = {
        {GLFW_KEY_LEFT, KEY_LEFT},       {GLFW_KEY_RIGHT, KEY_RIGHT},
        {GLFW_KEY_UP, KEY_UP},           {GLFW_KEY_DOWN, KEY_DOWN},
        {GLFW_KEY_PAGE_UP, KEY_ZOOM_IN}, {GLFW_KEY_PAGE_DOWN, KEY_ZOOM_OUT},
        {GLFW_KEY_SPACE, ' '},
    };
    for (int i = 0; i < COUNT(named); i++)
        if (key == named[i][0])
            return named[i][1];
    if (key >= GLFW_KEY_0 && key <= GLFW_KEY_9)
        return key;
    if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9)
        return '0' + key - GLFW_KEY_KP_0;

    const char *printed = glfwGetKeyName(key, scancode);
    if (printed && (unsigned char)printed[0] < 0x80)
        return isalpha(printed[0]) ? toupper(printed[0]) : 0;
    return key >= GLFW_KEY_A && key <= GLFW_KEY_Z ? key : 0;
}

static void on_key(GLFWwindow *from, int key, int scancode, int action, int modifiers)
{
    if (action == GLFW_RELEASE || modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_ALT | GLFW_MOD_SUPER))
        return;
    if (key == GLFW_KEY_ESCAPE)
        glfwSetWindowShouldClose(from, GLFW_TRUE);

    Request request =
        input_key(key_meaning(key, scancode), modifiers & GLFW_MOD_SHIFT, action == GLFW_REPEAT);
    if (request == REQUEST_SCREENSHOT)
        save_screenshot();
    else if (request == REQUEST_SHARE)
        share();
}

static void on_pointer(GLFWwindow *from, double x, double y)
{
    /* Asking GLFW for sizes is a round trip to the X server: too slow for every move. */
    double ratio = *(const double *)glfwGetWindowUserPointer(from);
    input_move((int)floor(x * ratio), (int)floor(y * ratio));
}

static void on_button(GLFWwindow *from, int button, int action, int modifiers)
{
    (void)from, (void)modifiers;
    if (button == GLFW_MOUSE_BUTTON_LEFT || button == GLFW_MOUSE_BUTTON_RIGHT)
        input_button(button == GLFW_MOUSE_BUTTON_RIGHT, action == GLFW_PRESS);
}

static void on_enter(GLFWwindow *from, int entered)
{
    double x, y;
    glfwGetCursorPos(from, &x, &y);
    if (entered)
        on_pointer(from, x, y);
}

static void on_scroll(GLFWwindow *from, double across, double up)
{
    (void)from, (void)across;
    input_scroll((float)up);
}

static void on_drop(GLFWwindow *from, int count, const char **paths)
{
    (void)from;
    for (int i = 0; i < count; i++)
        input_drop(paths[i]);
}

static void measure_window(GLFWwindow *from)
{
    static double ratio;
    ratio = pixels_per_unit();
    glfwSetWindowUserPointer(from, &ratio);

    int width, height;
    glfwGetFramebufferSize(from, &width, &height);
    bool minimised = glfwGetWindowAttrib(from, GLFW_ICONIFIED);
    viewer_resize(minimised ? 0 : width, minimised ? 0 : height, display_scale());
}

static void draw_and_show(void)
{
    if (!viewer_draw(0))
        return;
#ifdef GLFW_PLATFORM_WAYLAND
    /* There, GLFW 3.5 drops a vsynced frame if the compositor is late, and at rest no other would
     * follow. Wayland never tears, so vsync is only needed to pace an animation. */
    if (glfwGetPlatform() == GLFW_PLATFORM_WAYLAND)
        glfwSwapInterval(settings_playing());
#endif
    glfwSwapBuffers(window);
}

/* Draws at once: on macOS the main loop stands still while the window is being resized. */
static void on_refresh(GLFWwindow *from)
{
    measure_window(from);
    draw_and_show();
}

/* --size is in pixels; the default grows with the display's scale. */
static void size_in_pixels(float scale, int *width, int *height)
{
    float grown = options.size_given ? 1 : scale;
    *height = (int)lroundf((float)options.height * grown);
    *width = layout_width_for((int)lroundf((float)options.width * grown), *height, scale);
}

static void size_for_display(void)
{
    int width, height;
    double ratio = pixels_per_unit();
    size_in_pixels(display_scale(), &width, &height);
    glfwSetWindowSize(window, (int)ceil(width / ratio), (int)ceil(height / ratio));
}

static void on_resize(GLFWwindow *from, int width, int height)
{
    (void)width, (void)height;
    measure_window(from);
}

static void on_rescale(GLFWwindow *from, float across, float down)
{
    (void)across, (void)down;
    /* Wayland tells the scale only once the window shows, and before the framebuffer follows it. */
    scale_just_learned = glfwGetTime() < 2;
    measure_window(from);
}

static void on_minimise(GLFWwindow *from, int minimised)
{
    (void)minimised;
    measure_window(from);
}

static bool open_window(Message *error)
{
    if (!glfwInit())
        return fail(error,
                    "cannot open a window: there is no display; to draw without one, add "
                    "--screenshot %s.png",
                    demo_name);
    int width, height;
    size_in_pixels(1, &width, &height);
    if (!create_window(width, height, error))
        return false;

    if (display_scale() != 1)
        size_for_display();
    glfwSwapInterval(1);
    return true;
}

static void listen_to_events(void)
{
    glfwSetKeyCallback(window, on_key);
    glfwSetCursorPosCallback(window, on_pointer);
    glfwSetCursorEnterCallback(window, on_enter);
    glfwSetMouseButtonCallback(window, on_button);
    glfwSetScrollCallback(window, on_scroll);
    glfwSetDropCallback(window, on_drop);
    glfwSetWindowRefreshCallback(window, on_refresh);
    glfwSetFramebufferSizeCallback(window, on_resize);
    glfwSetWindowContentScaleCallback(window, on_rescale);
    glfwSetWindowIconifyCallback(window, on_minimise);
}

bool window_run(Message *error)
{
    if (!open_window(error))
        return false;
    session_start();
    listen_to_events();
    glfwShowWindow(window);
    measure_window(window);

    while (!glfwWindowShouldClose(window)) {
        if (scale_just_learned)
            size_for_display();
        scale_just_learned = false;
        draw_and_show();
        double idle = viewer_work();
        if (idle == 0)
            glfwPollEvents();
        else if (isinf(idle))
            glfwWaitEvents();
        else
            glfwWaitEventsTimeout(idle);
    }
    glfwTerminate();
    return true;
}
