/* Preloaded into a plain program by plain.sh: its frames go to a target, as the lab's do, and are
 * then copied to the window. A window's rows run the other way, so its edges round differently. */
#define _GNU_SOURCE
#include <GLES3/gl3.h>
#include <GLFW/glfw3.h>
#include <dlfcn.h>
#include <string.h>

static GLuint make_target(int width, int height)
{
    static const GLenum parts[2][2] = {{GL_COLOR_ATTACHMENT0, GL_RGBA8},
                                       {GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8}};
    GLuint target, renderbuffer;
    glGenFramebuffers(1, &target);
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    for (int i = 0; i < 2; i++) {
        glGenRenderbuffers(1, &renderbuffer);
        glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
        glRenderbufferStorage(GL_RENDERBUFFER, parts[i][1], width, height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, parts[i][0], GL_RENDERBUFFER, renderbuffer);
    }
    return target;
}

static GLuint target;
static int width, height;

static void bind_framebuffer(GLenum binding, GLuint framebuffer)
{
    if (!target) {
        glfwGetFramebufferSize(glfwGetCurrentContext(), &width, &height);
        target = make_target(width, height);
    }
    glBindFramebuffer(binding, framebuffer ? framebuffer : target);
}

GLFWglproc glfwGetProcAddress(const char *procname)
{
    GLFWglproc (*real)(const char *);
    *(void **)&real = dlsym(RTLD_NEXT, "glfwGetProcAddress");
    return strcmp(procname, "glBindFramebuffer") == 0 ? (GLFWglproc)bind_framebuffer
                                                      : real(procname);
}

void glfwSwapBuffers(GLFWwindow *window)
{
    void (*real)(GLFWwindow *);
    *(void **)&real = dlsym(RTLD_NEXT, "glfwSwapBuffers");
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    real(window);
}
