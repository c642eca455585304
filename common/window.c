#include "window.h"

#include <ctype.h>

/* OpenGL ES 2.0 from the system's own driver, or else through EGL. macOS and many Windows drivers
 * have neither, and there desktop OpenGL 2.1 does the same job. */
GlApi hint_context(int choice)
{
    bool es = choice < 2;
    glfwWindowHint(GLFW_CLIENT_API, es ? GLFW_OPENGL_ES_API : GLFW_OPENGL_API);
    glfwWindowHint(GLFW_CONTEXT_CREATION_API,
                   choice == 1 ? GLFW_EGL_CONTEXT_API : GLFW_NATIVE_CONTEXT_API);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 2);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, es ? 0 : 1);
    return es ? GL_API_ES : GL_API_DESKTOP;
}

/* GLFW's keys are places on a US keyboard. Go by what the layout prints there, and by place only
 * where that is not Latin. */
int key_letter(int key, int scancode)
{
    const char *printed = glfwGetKeyName(key, scancode);
    if (printed && (unsigned char)printed[0] < 0x80)
        return isalpha(printed[0]) ? toupper(printed[0]) : 0;
    return key >= GLFW_KEY_A && key <= GLFW_KEY_Z ? key : 0;
}
