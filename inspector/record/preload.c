/* For LD_PRELOAD on Linux: gets between a program and GL however it reaches it, be that by linking,
 * by a GetProcAddress or by dlsym, and hears from GLFW when frames end. */
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): glibc's own switch

#include "inspector/capture/hooks.h"
#include "inspector/record/blendlab_inspect.h"

#include <dlfcn.h>
#include <string.h>

typedef void *Lookup(void *library, const char *name);

/* AddressSanitizer calls dlsym before it is ready to check anything. */
#define UNCHECKED __attribute__((no_sanitize("address", "undefined")))

UNCHECKED static Lookup *real_dlsym(void)
{
    static const char *const versions[] = {"GLIBC_2.34", "GLIBC_2.17", "GLIBC_2.2.5"};
    static Lookup *real;
    for (int i = 0; i < COUNT(versions) && !real; i++)
        *(void **)&real = dlvsym(RTLD_NEXT, "dlsym", versions[i]);
    return real;
}

static GLADapiproc function_in(void *library, const char *name)
{
    GLADapiproc function;
    *(void **)&function = real_dlsym()(library, name);
    return function;
}

#define NEXT(name, result, ...) ((result(*)(__VA_ARGS__))function_in(RTLD_NEXT, name))

static GLADapiproc watched(const char *name, GLADapiproc function)
{
    CallId id = strncmp(name, "gl", 2) == 0 ? call_named(name + 2) : CALL_COUNT;
    return id < CALL_COUNT ? hooks_wrap(id, function) : function;
}

/* Loaders */

static GLADloadfunc real_glx, real_egl;

static GLADapiproc load_by_glfw(const char *name)
{
    return NEXT("glfwGetProcAddress", GLADapiproc, const char *)(name);
}

BLENDLAB_PUBLIC GLADapiproc glfwGetProcAddress(const char *name)
{
    return watched(name, load_by_glfw(name));
}

static GLADapiproc load_by_glx(const char *name)
{
    return watched(
        name,
        (real_glx ? real_glx : NEXT("glXGetProcAddressARB", GLADapiproc, const char *))(name));
}

static GLADapiproc load_by_egl(const char *name)
{
    return watched(
        name, (real_egl ? real_egl : NEXT("eglGetProcAddress", GLADapiproc, const char *))(name));
}

BLENDLAB_PUBLIC GLADapiproc glXGetProcAddress(const char *name)
    __attribute__((alias("load_by_glx")));
BLENDLAB_PUBLIC GLADapiproc glXGetProcAddressARB(const char *name)
    __attribute__((alias("load_by_glx")));
BLENDLAB_PUBLIC GLADapiproc eglGetProcAddress(const char *name)
    __attribute__((alias("load_by_egl")));

static void *look_up_gl(void *library, const char *name)
{
    Dl_info found, ours;
    void *address = real_dlsym()(library, name);
    if (!address ||
        (dladdr(address, &found) && dladdr(&real_glx, &ours) && found.dli_fbase == ours.dli_fbase))
        return address;
    GLADapiproc function = function_in(library, name);
    if (strstr(name, "XGetProcAddress")) {
        real_glx = (GLADloadfunc)function;
        function = (GLADapiproc)load_by_glx;
    } else if (strcmp(name, "eglGetProcAddress") == 0) {
        real_egl = (GLADloadfunc)function;
        function = (GLADapiproc)load_by_egl;
    }
    function = watched(name, function);
    memcpy(&address, &function, sizeof address);
    return address;
}

/* It ends in a tail call, so that RTLD_NEXT still counts from the real caller. */
UNCHECKED BLENDLAB_PUBLIC void *dlsym(void *restrict handle, const char *restrict name)
{
    bool of_gl =
        handle != RTLD_NEXT && (strncmp(name, "gl", 2) == 0 || strncmp(name, "egl", 3) == 0);
    return (of_gl ? look_up_gl : real_dlsym())(handle, name);
}

/* Linked functions */

static GLADapiproc hook_for(const char *name, GLADapiproc *known)
{
    if (!*known) {
        GLADapiproc linked = function_in(RTLD_NEXT, name);
        *known = watched(name, linked ? linked : load_by_glfw(name));
    }
    return *known;
}

// NOLINTBEGIN(bugprone-macro-parentheses): these build declarations
#define DEFINE(result, give, name, ...)                                                            \
    BLENDLAB_PUBLIC result linked_##name(EACH(PARAMETER, __VA_ARGS__)) __asm__("gl" #name);        \
    result linked_##name(EACH(PARAMETER, __VA_ARGS__))                                             \
    {                                                                                              \
        static GLADapiproc known;                                                                  \
        give((result(*)(EACH(PARAMETER, __VA_ARGS__)))hook_for("gl" #name, &known))(               \
            EACH(ARGUMENT, __VA_ARGS__));                                                          \
    }
#define EXPORT(role, name, ...) DEFINE(void, , name, __VA_ARGS__)
#define EXPORT_RETURNING(kind, name, ...) DEFINE(TYPE(kind), return, name, __VA_ARGS__)
// NOLINTEND(bugprone-macro-parentheses)

ES2_CALLS(EXPORT, EXPORT_RETURNING)
NEWER_CALLS(EXPORT)

/* GLFW. The first window that the program makes current is the one inspected. */

static void *inspected;
static bool creating; /* GLFW tries each new context out */

static void get_size(int *width, int *height)
{
    NEXT("glfwGetFramebufferSize", void, void *, int *, int *)(inspected, width, height);
}

BLENDLAB_PUBLIC void *glfwCreateWindow(int width, int height, const char *title, void *monitor,
                                       void *share)
{
    const Watcher *watcher = hooks_watch(NULL);
    creating = true;
    void *window = NEXT("glfwCreateWindow", void *, int, int, const char *, void *,
                        void *)(width, height, title, monitor, share);
    creating = false;
    hooks_watch(watcher);
    return window;
}

BLENDLAB_PUBLIC void glfwMakeContextCurrent(void *window)
{
    static const Watcher *suspended;
    NEXT("glfwMakeContextCurrent", void, void *)(window);
    if (creating)
        return;
    if (window && !inspected) {
        inspected = window;
        blendlab_attach(load_by_glfw, get_size);
    } else if (window != inspected && !suspended) {
        suspended = hooks_watch(NULL);
    } else if (window == inspected && suspended) {
        hooks_watch(suspended);
        suspended = NULL;
    }
}

BLENDLAB_PUBLIC void glfwSwapBuffers(void *window)
{
    if (window == inspected)
        blendlab_end_frame();
    NEXT("glfwSwapBuffers", void, void *)(window);
}
