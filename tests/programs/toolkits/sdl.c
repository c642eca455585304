/* It uses GLX, or EGL if SDL_VIDEO_X11_FORCE_EGL is set. */
#include <SDL.h>
#include <SDL_opengl.h>

#include "panes.h"

int main(void)
{
    SDL_Init(SDL_INIT_VIDEO);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    SDL_Window *window = SDL_CreateWindow("panes", 0, 0, SIDE, SIDE, SDL_WINDOW_OPENGL);
    SDL_GL_CreateContext(window);
    while (!SDL_QuitRequested()) {
        draw_faulty_panes();
        SDL_GL_SwapWindow(window);
    }
    return 0;
}
