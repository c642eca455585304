/* A demo as a plain GLFW program: a window, a context, a clock and a loop.
 *
 * Drag to turn and scroll to zoom. The demo's own keys, and what they are set to, are in the title
 * bar; with Shift they step backwards. Space plays and pauses, R starts again, and Esc quits. */
#include "run.h"
#include "window.h"

#include <stdio.h>
#include <stdlib.h>

static Camera camera;
static double seconds;
static bool playing;
static bool changed = true; /* a control, or the window's size */
static Value first_values[MAX_CONTROLS];

static void start_again(void)
{
    for (int i = 0; i < demo.control_count; i++)
        value_set(&demo.controls[i], first_values[i]);
    camera = demo.camera;
    seconds = 0;
    playing = demo.clock == CLOCK_PLAYING;
}

static void on_key(GLFWwindow *window, int key, int scancode, int action, int modifiers)
{
    if (action != GLFW_PRESS || modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_ALT | GLFW_MOD_SUPER))
        return;
    int letter = key_letter(key, scancode);
    if (key == GLFW_KEY_ESCAPE)
        glfwSetWindowShouldClose(window, GLFW_TRUE);
    if (key == GLFW_KEY_SPACE)
        playing = !playing && demo.clock != CLOCK_NONE;
    if (letter == 'R')
        start_again();
    for (int i = 0; i < demo.control_count; i++)
        if (letter && demo.controls[i].key == letter)
            press_control(&demo.controls[i], modifiers & GLFW_MOD_SHIFT ? -1 : 1);
    changed = true;
}

static void on_pointer(GLFWwindow *window, double x, double y)
{
    static double last_x, last_y;
    if (glfwGetMouseButton(window, GLFW_MOUSE_BUTTON_LEFT) == GLFW_PRESS)
        camera_turn(&camera, (float)(x - last_x) * DEGREES_A_PIXEL,
                    (float)(y - last_y) * DEGREES_A_PIXEL);
    last_x = x;
    last_y = y;
}

static void on_scroll(GLFWwindow *window, double across, double up)
{
    (void)window, (void)across;
    camera_zoom(&camera, (float)up);
}

static void on_resize(GLFWwindow *window, int width, int height)
{
    (void)window, (void)width, (void)height;
    changed = true;
}

static void show_keys(GLFWwindow *window, const char *problem)
{
    Message title = message("%s", problem ? problem : demo_name);
    for (const Control *c = demo.controls; c < demo.controls + demo.control_count; c++)
        if (c->key)
            message_add(&title, "  [%c] %s=%s", c->key, c->name, value_text(c).text);
    if (demo.clock != CLOCK_NONE && !playing)
        message_add(&title, "  [Space] time=%s", number_text((float)seconds).text);
    glfwSetWindowTitle(window, title.text);
}

/* 1. A window comes with its context. We ask for OpenGL ES, and take desktop GL if there is none.
 *    Unless told otherwise, GLFW gives it 8 bits each of R, G, B and alpha, and 24 of depth. */
static GLFWwindow *open_window(Message *error)
{
    fail(error, NO_DRIVER);
    for (int choice = 0; choice < CONTEXT_CHOICES; choice++) {
        GlApi api = hint_context(choice);
        GLFWwindow *window = glfwCreateWindow(800, 600, demo_name, NULL, NULL);
        if (!window)
            continue;

        /* 2. GL's functions live in the driver, so glad has to look each one up. */
        glfwMakeContextCurrent(window);
        if (context_load(api, glfwGetProcAddress, error))
            return window;
        glfwDestroyWindow(window);
    }
    return NULL;
}

/* 3. Once: the demo compiles its shaders and uploads its meshes and textures. */
static bool set_up(Message *error)
{
    static Asset assets[MAX_CONTROLS];
    if (demo.control_count > MAX_CONTROLS)
        return fail(error, "the demo has too many controls");
    glDisable(GL_DITHER); /* on by default; it would add noise to the sums */
    demo.setup();
    for (int i = 0; i < demo.control_count; i++) {
        const Control *control = &demo.controls[i];
        first_values[i] = value_get(control);
        if (!is_file(control))
            continue;
        if (!asset_load_built_in(control, &assets[i], error))
            return false;
        asset_hand_over(control, &assets[i]);
    }
    start_again();
    return !shader_error() || fail(error, "%s", shader_error());
}

/* 4. Every frame: draw into the back buffer, show it, and see what the user did. GL's state lasts
 *    from one frame to the next, and nothing here resets it. */
static void loop(GLFWwindow *window)
{
    const char *problem = NULL;
    while (!glfwWindowShouldClose(window)) {
        double frame_start = glfwGetTime();
        int width, height; /* in pixels; 0 while minimised */
        glfwGetFramebufferSize(window, &width, &height);
        bool visible = width > 0 && height > 0, was_playing = playing;

        if (visible && changed) {
            problem = demo.prepare ? demo.prepare(width, height) : NULL;
            show_keys(window, problem);
            changed = false;
        }
        if (visible) {
            Frame frame = camera_frame(&camera, width, height, (float)seconds);
            glBindFramebuffer(GL_FRAMEBUFFER, 0);
            glViewport(0, 0, width, height);
            if (problem)
                glClear(GL_COLOR_BUFFER_BIT);
            else
                demo.draw(&frame);
            glfwSwapBuffers(window);
        }

        if (playing && visible)
            glfwPollEvents();
        else
            glfwWaitEvents();
        if (playing && was_playing)
            seconds += glfwGetTime() - frame_start;
    }
}

int main(void)
{
    Message error = {"cannot open a window: there is no display"};
    GLFWwindow *window = glfwInit() ? open_window(&error) : NULL;
    if (!window || !set_up(&error)) {
        fprintf(stderr, "%s: %s\n", demo_name, error.text);
        return EXIT_FAILURE;
    }
    glfwSetKeyCallback(window, on_key);
    glfwSetCursorPosCallback(window, on_pointer);
    glfwSetScrollCallback(window, on_scroll);
    glfwSetFramebufferSizeCallback(window, on_resize);
    glfwSwapInterval(1); /* one frame for each refresh of the screen */

    loop(window);
    glfwTerminate();
    return EXIT_SUCCESS;
}
