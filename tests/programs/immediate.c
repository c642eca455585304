/* Fixed-function GL, with its glass in the wrong order. */
#include <GLFW/glfw3.h>

int main(void)
{
    glfwInit();
    GLFWwindow *window = glfwCreateWindow(200, 100, "immediate", NULL, NULL);
    glfwMakeContextCurrent(window);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    for (int i = 0; i < 2; i++) {
        glColor4f(i, 0, 1 - i, 0.5f);
        glBegin(GL_QUADS);
        for (int corner = 0; corner < 4; corner++)
            glVertex3f(corner % 3 ? 0.5f : -0.5f, corner < 2 ? -0.5f : 0.5f, 0.5f * i);
        glEnd();
    }
    glfwSwapBuffers(window);
    return 0;
}
