/* The inspector for a program that blendlab-inspect cannot reach by itself. Link with the CMake
 * target blendlab::recorder, include this after glad or GLEW and after GLFW or SDL, and add two
 * lines. The first is one of these, with SDL_GL_GetProcAddress in place of GLFW's for SDL:
 *
 *     gladLoadGL(blendlab_loader(glfwGetProcAddress));
 *     gladLoadGLLoader((GLADloadproc)blendlab_loader(glfwGetProcAddress));
 *     glewInit(); blendlab_loader(glfwGetProcAddress);
 *
 * The second is blendlab_end_frame(), just before the swap. The first frame that draws is then
 * saved as frame.blendcap, and a frame about three seconds later replaces it. */
#pragma once

#if !defined(BLENDLAB_BUILDING_RECORDER)
#define BLENDLAB_PUBLIC
#elif defined(_WIN32)
#define BLENDLAB_PUBLIC __declspec(dllexport)
#else
#define BLENDLAB_PUBLIC __attribute__((visibility("default")))
#endif

#ifdef GLEW_VERSION
#include "blendlab_glew.h"
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef void (*BlendlabFunction)(void);
typedef BlendlabFunction (*BlendlabLoader)(const char *name);

/* With the context current. Returns the loader to use in place of `load`. */
BLENDLAB_PUBLIC BlendlabLoader blendlab_attach(BlendlabLoader load,
                                               void (*get_size)(int *width, int *height));

BLENDLAB_PUBLIC void blendlab_end_frame(void);

/* Saves the next frame too. Call it on a key of your own, once the fault is in view. */
BLENDLAB_PUBLIC void blendlab_capture_next_frame(void);

#if defined(GLFW_VERSION_MAJOR) || defined(SDL_MAJOR_VERSION)
static inline void blendlab_window_size(int *width, int *height)
{
#if defined(GLFW_VERSION_MAJOR)
    glfwGetFramebufferSize(glfwGetCurrentContext(), width, height);
#elif SDL_MAJOR_VERSION == 2
    SDL_GL_GetDrawableSize(SDL_GL_GetCurrentWindow(), width, height);
#else
    SDL_GetWindowSizeInPixels(SDL_GL_GetCurrentWindow(), width, height);
#endif
}

static inline BlendlabLoader blendlab_loader(BlendlabLoader load)
{
    BlendlabLoader watched = blendlab_attach(load, blendlab_window_size);
#ifdef GLEW_VERSION
    blendlab_watch_glew(watched);
#endif
    return watched;
}

/* SDL 2's loader has another type, as it returns a plain pointer. */
#define blendlab_loader(load) blendlab_loader((BlendlabLoader)(BlendlabFunction)(load))
#endif

#ifdef __cplusplus
}
#endif
