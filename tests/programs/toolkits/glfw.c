/* Usage: glfw [WAY], where the way says how its windows, threads and frames are arranged. */
#define _XOPEN_SOURCE 700

#include <GLFW/glfw3.h>

#include "panes.h"

#include <pthread.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { FIRST_LATE_FRAME = 30 };

static const char *way = "";

static bool is(const char *name)
{
    return strcmp(way, name) == 0;
}

static GLFWwindow *open_window(const char *title)
{
    GLFWwindow *window = glfwCreateWindow(SIDE, SIDE, title, NULL, NULL);
    glfwMakeContextCurrent(window);
    return window;
}

static void draw_one_pane(void)
{
    begin_panes();
    draw_near_pane();
}

static void *draw_for_ever(void *window)
{
    glfwMakeContextCurrent(window);
    for (int frame = 1; !glfwWindowShouldClose(window); frame++) {
        if (is("clean") || (is("late") && frame < FIRST_LATE_FRAME))
            draw_one_pane();
        else
            draw_faulty_panes();
        glfwSwapBuffers(window);
        if (is("at-rest"))
            glfwWaitEvents();
    }
    return NULL;
}

/* Both are drawn before either is swapped, and only the second has the fault. */
static void draw_in_two_windows(GLFWwindow *first)
{
    GLFWwindow *second = open_window("second");
    while (!glfwWindowShouldClose(first)) {
        glfwMakeContextCurrent(first);
        draw_one_pane();
        glfwMakeContextCurrent(second);
        draw_faulty_panes();
        glfwMakeContextCurrent(first);
        glfwSwapBuffers(first);
        glfwMakeContextCurrent(second);
        glfwSwapBuffers(second);
    }
}

int main(int count, char **arguments)
{
    way = count > 1 ? arguments[1] : "";
    glfwInit();
    if (is("second-context")) {
        GLFWwindow *trial = open_window("trial");
        begin_panes();
        glfwDestroyWindow(trial);
    }
    GLFWwindow *window = open_window("panes");
    if (is("talks"))
        printf("\033[31mred\033]0;title\a text, process %d", (int)getpid());
    if (is("stalls")) {
        pause();
    } else if (is("no-swap")) {
        draw_faulty_panes();
    } else if (is("two-windows")) {
        draw_in_two_windows(window);
    } else if (is("thread")) {
        pthread_t thread;
        glfwMakeContextCurrent(NULL);
        pthread_create(&thread, NULL, draw_for_ever, window);
        pthread_join(thread, NULL);
    } else {
        draw_for_ever(window);
    }
    return 0;
}
