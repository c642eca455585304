/* Their headers are not needed: each handle is a pointer, or a number of that size. */
#include "inspector/record/window_systems.h"

#include "inspector/record/blendlab_inspect.h"
#include "inspector/record/follow.h"
#include "inspector/record/real_gl.h"
#include "inspector/record/x11_key.h"

#include <string.h>

enum { GLX_WIDTH = 0x801D, GLX_HEIGHT, EGL_HEIGHT = 0x3056, EGL_WIDTH };

// clang-format off
#define STAND_INS(X) \
    X(glXGetProcAddress) X(glXGetProcAddressARB) X(glXMakeCurrent) X(glXMakeContextCurrent) \
    X(glXDestroyContext) X(glXCreateWindow) X(glXSwapBuffers) \
    X(eglGetProcAddress) X(eglMakeCurrent) X(eglDestroyContext) X(eglTerminate) X(eglReleaseThread) \
    X(eglCreateWindowSurface) X(eglCreatePlatformWindowSurface) X(eglCreatePlatformWindowSurfaceEXT) \
    X(eglSwapBuffers) X(eglSwapBuffersWithDamageKHR) X(eglSwapBuffersWithDamageEXT)
// clang-format on

#define DECLARE_PLACE(name) PLACE_OF_##name,
enum { STAND_INS(DECLARE_PLACE) STAND_IN_COUNT };

static GLADapiproc reals[STAND_IN_COUNT];

static GLADapiproc real_at(int place, const char *name)
{
    if (!reals[place])
        reals[place] = real_function(name);
    return reals[place];
}

#define REAL(name) ((__typeof__(&(name)))real_at(PLACE_OF_##name, #name))

/* What is current on this thread. */
static _Thread_local struct {
    void *display, *context;
    uintptr_t surface;
    bool is_egl;
} current;

/* Loaders */

BLENDLAB_PUBLIC GLADapiproc glXGetProcAddressARB(const char *name)
{
    return stand_in_for(name, REAL(glXGetProcAddressARB)(name));
}

BLENDLAB_PUBLIC GLADapiproc glXGetProcAddress(const char *name)
{
    return stand_in_for(name, REAL(glXGetProcAddress)(name));
}

BLENDLAB_PUBLIC GLADapiproc eglGetProcAddress(const char *name)
{
    return stand_in_for(name, REAL(eglGetProcAddress)(name));
}

GLADapiproc load_real_gl(const char *name)
{
    GLADloadfunc load = current.is_egl ? REAL(eglGetProcAddress) : REAL(glXGetProcAddressARB);
    GLADapiproc function = load ? load(name) : NULL;
    return function ? function : real_function(name);
}

/* Contexts */

static void get_glx_size(int *width, int *height)
{
    typedef void Query(void *display, uintptr_t drawable, int name, int *value);
    Query *query = (Query *)load_real_gl("glXQueryDrawable");
    *width = *height = 0;
    if (!current.surface)
        return;
    query(current.display, current.surface, GLX_WIDTH, width);
    query(current.display, current.surface, GLX_HEIGHT, height);
}

static void get_egl_size(int *width, int *height)
{
    typedef unsigned Query(void *display, uintptr_t surface, int name, int *value);
    Query *query = (Query *)load_real_gl("eglQuerySurface");
    *width = *height = 0;
    if (!current.surface)
        return;
    query(current.display, current.surface, EGL_WIDTH, width);
    query(current.display, current.surface, EGL_HEIGHT, height);
}

/* Many programs make the same context current again and again, which must not cut their passes. */
static void leave_unless_same(uintptr_t surface, const void *context)
{
    if (surface != current.surface || context != current.context)
        follow_leave();
}

static void note_current(bool is_egl, void *display, uintptr_t surface, void *context)
{
    /* Releasing nothing in one system leaves the other's context as it is. */
    if (!context && is_egl != current.is_egl)
        return;
    current.is_egl = is_egl;
    current.display = display;
    current.surface = surface;
    current.context = context;
    follow_use_hotkey((Hotkey){x11_key_was_pressed, x11_ask_for_redraw});
    follow_bind((Binding){.context = context,
                          .surface = surface,
                          .load = load_real_gl,
                          .get_size = is_egl ? get_egl_size : get_glx_size});
}

/* A GLX drawable may be an X11 window itself. */
static void note_current_in_glx(void *display, uintptr_t drawable, void *context)
{
    x11_note_window(drawable);
    note_current(false, display, drawable, context);
}

BLENDLAB_PUBLIC int glXMakeCurrent(void *display, uintptr_t drawable, void *context)
{
    leave_unless_same(drawable, context);
    int succeeded = REAL(glXMakeCurrent)(display, drawable, context);
    if (succeeded)
        note_current_in_glx(display, drawable, context);
    return succeeded;
}

BLENDLAB_PUBLIC int glXMakeContextCurrent(void *display, uintptr_t draw, uintptr_t read,
                                          void *context)
{
    leave_unless_same(draw, context);
    int succeeded = REAL(glXMakeContextCurrent)(display, draw, read, context);
    if (succeeded)
        note_current_in_glx(display, draw, context);
    return succeeded;
}

BLENDLAB_PUBLIC unsigned eglMakeCurrent(void *display, uintptr_t draw, uintptr_t read,
                                        void *context)
{
    leave_unless_same(draw, context);
    unsigned succeeded = REAL(eglMakeCurrent)(display, draw, read, context);
    if (succeeded)
        note_current(true, display, draw, context);
    return succeeded;
}

BLENDLAB_PUBLIC unsigned eglReleaseThread(void)
{
    follow_leave();
    note_current(true, NULL, 0, NULL);
    return REAL(eglReleaseThread)();
}

BLENDLAB_PUBLIC unsigned eglTerminate(void *display)
{
    follow_leave();
    return REAL(eglTerminate)(display);
}

BLENDLAB_PUBLIC void glXDestroyContext(void *display, void *context)
{
    follow_context_destroyed(context);
    REAL(glXDestroyContext)(display, context);
}

BLENDLAB_PUBLIC unsigned eglDestroyContext(void *display, void *context)
{
    follow_context_destroyed(context);
    return REAL(eglDestroyContext)(display, context);
}

/* Windows, which are noted only for their key */

BLENDLAB_PUBLIC uintptr_t glXCreateWindow(void *display, void *config, uintptr_t window,
                                          const int *attributes)
{
    x11_note_window(window);
    return REAL(glXCreateWindow)(display, config, window, attributes);
}

BLENDLAB_PUBLIC uintptr_t eglCreateWindowSurface(void *display, void *config, uintptr_t window,
                                                 const int *attributes)
{
    x11_note_window(window);
    return REAL(eglCreateWindowSurface)(display, config, window, attributes);
}

BLENDLAB_PUBLIC uintptr_t eglCreatePlatformWindowSurface(void *display, void *config,
                                                         const uint32_t *window,
                                                         const void *attributes)
{
    x11_note_window(window ? *window : 0);
    return REAL(eglCreatePlatformWindowSurface)(display, config, window, attributes);
}

static uintptr_t eglCreatePlatformWindowSurfaceEXT(void *display, void *config,
                                                   const uint32_t *window, const void *attributes)
{
    x11_note_window(window ? *window : 0);
    return REAL(eglCreatePlatformWindowSurfaceEXT)(display, config, window, attributes);
}

/* Swaps */

BLENDLAB_PUBLIC void glXSwapBuffers(void *display, uintptr_t drawable)
{
    follow_swap(drawable);
    REAL(glXSwapBuffers)(display, drawable);
}

BLENDLAB_PUBLIC unsigned eglSwapBuffers(void *display, uintptr_t surface)
{
    follow_swap(surface);
    return REAL(eglSwapBuffers)(display, surface);
}

static unsigned eglSwapBuffersWithDamageKHR(void *display, uintptr_t surface, const int *boxes,
                                            int count)
{
    follow_swap(surface);
    return REAL(eglSwapBuffersWithDamageKHR)(display, surface, boxes, count);
}

static unsigned eglSwapBuffersWithDamageEXT(void *display, uintptr_t surface, const int *boxes,
                                            int count)
{
    follow_swap(surface);
    return REAL(eglSwapBuffersWithDamageEXT)(display, surface, boxes, count);
}

#define NAME_AND_FUNCTION(name) {#name, (GLADapiproc)(name)},

GLADapiproc stand_in_for(const char *name, GLADapiproc function)
{
    static const struct {
        const char *name;
        GLADapiproc function;
    } stand_ins[] = {STAND_INS(NAME_AND_FUNCTION)};
    for (int i = 0; i < STAND_IN_COUNT && function; i++) {
        if (strcmp(name, stand_ins[i].name) != 0)
            continue;
        if (!reals[i] && function != stand_ins[i].function)
            reals[i] = function;
        return stand_ins[i].function;
    }
    return watched_gl(name, function);
}
