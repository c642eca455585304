/* libepoxy looks each function up at its first call. */
#include <epoxy/gl.h>

#include <GLFW/glfw3.h>

#include "panes.h"

int main(void)
{
    glfwInit();
    GLFWwindow *window = glfwCreateWindow(SIDE, SIDE, "panes", NULL, NULL);
    glfwMakeContextCurrent(window);
    while (!glfwWindowShouldClose(window)) {
        draw_faulty_panes();
        glfwSwapBuffers(window);
    }
    return 0;
}
