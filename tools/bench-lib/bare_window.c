/* The least that a GLFW program can do: the floor for launch time. */
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

int main(void)
{
    enum { COLOR_BUFFER_BIT = 0x4000 };
    glfwInit();
    glfwWindowHint(GLFW_CLIENT_API, GLFW_OPENGL_ES_API);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 2);
    GLFWwindow *window = glfwCreateWindow(800, 600, "bare", NULL, NULL);
    if (!window)
        return 1;
    glfwMakeContextCurrent(window);
    void (*clear)(unsigned) = (void (*)(unsigned))glfwGetProcAddress("glClear");
    while (!glfwWindowShouldClose(window)) {
        clear(COLOR_BUFFER_BIT);
        glfwSwapBuffers(window);
        glfwPollEvents();
    }
    return 0;
}
