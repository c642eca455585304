/* A student's program with the two lines. Macros choose its loader and its toolkit.
 * Usage: main [FRAMES [FRAME_WITH_KEY]] */
#if defined(WITH_GLEW)
#include <GL/glew.h>
#elif defined(WITH_GLAD)
#define GLAD_GL_IMPLEMENTATION
#include <glad/gl.h>
#endif

#ifdef WITH_SDL
#include <SDL.h>
#define LOADER SDL_GL_GetProcAddress
#else
#include <GLFW/glfw3.h>
#define LOADER glfwGetProcAddress
#endif

#include "../toolkits/panes.h"

#include <blendlab_inspect.h>
#include <stdlib.h>

static void load_gl(void)
{
#if defined(WITH_GLEW)
    glewInit();
    blendlab_loader(LOADER);
#elif defined(WITH_GLAD) && defined(BY_MISTAKE)
    blendlab_loader(LOADER);
    gladLoadGL(LOADER);
#elif defined(WITH_GLAD)
    gladLoadGL(blendlab_loader(LOADER));
#else
    blendlab_loader(LOADER);
#endif
}

int main(int count, char **arguments)
{
    long frames = count > 1 ? strtol(arguments[1], NULL, 10) : 1;
    long frame_with_key = count > 2 ? strtol(arguments[2], NULL, 10) : 0;
#ifdef WITH_SDL
    SDL_Init(SDL_INIT_VIDEO);
    SDL_Window *window = SDL_CreateWindow("panes", 0, 0, SIDE, SIDE, SDL_WINDOW_OPENGL);
    SDL_GL_CreateContext(window);
#else
    glfwInit();
    GLFWwindow *window = glfwCreateWindow(SIDE, SIDE, "panes", NULL, NULL);
    glfwMakeContextCurrent(window);
#endif
    load_gl();
    for (long frame = 1; frame <= frames; frame++) {
#ifdef WITH_GLEW
        glUseProgram(0); /* one that GLEW loads, while the rest are linked */
#endif
        draw_faulty_panes();
        blendlab_end_frame();
#ifdef WITH_SDL
        SDL_GL_SwapWindow(window);
#else
        glfwSwapBuffers(window);
#endif
        if (frame == frame_with_key)
            blendlab_capture_next_frame();
    }
    return 0;
}
