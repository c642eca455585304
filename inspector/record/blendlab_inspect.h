/* The inspector for a program that tools/inspect cannot reach by itself. Include this after GLFW,
 * link with the library blendlab-recorder, and change two lines:
 *
 *     gladLoadGL(blendlab_loader(glfwGetProcAddress));
 *     blendlab_end_frame(); glfwSwapBuffers(window);
 *
 * The first frame that draws is then saved as frame.blendcap. */
#pragma once

#if !defined(BLENDLAB_BUILDING_RECORDER)
#define BLENDLAB_PUBLIC
#elif defined(_WIN32)
#define BLENDLAB_PUBLIC __declspec(dllexport)
#else
#define BLENDLAB_PUBLIC __attribute__((visibility("default")))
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

#ifdef GLFW_VERSION_MAJOR
static inline void blendlab_window_size(int *width, int *height)
{
    glfwGetFramebufferSize(glfwGetCurrentContext(), width, height);
}

static inline BlendlabLoader blendlab_loader(BlendlabLoader load)
{
    return blendlab_attach(load, blendlab_window_size);
}
#endif

#ifdef __cplusplus
}
#endif
