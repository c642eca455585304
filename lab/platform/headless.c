#ifdef BLENDLAB_HAS_EGL /* before glad, whose own khrplatform.h is not enough for EGL */
#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#endif

#include "lab/platform/platform.h"

#include <stdlib.h>
#include <string.h>

#ifndef BLENDLAB_HAS_EGL

bool headless_open(const Options *options, Message *error)
{
    return window_open_hidden(options, error);
}

#else

static bool make_current(EGLDisplay display, GlApi api, Message *error)
{
    bool es = api == GL_API_ES;
    const EGLint wanted[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE,
                             es ? EGL_OPENGL_ES2_BIT : EGL_OPENGL_BIT, EGL_NONE};
    const EGLint version[] = {EGL_CONTEXT_CLIENT_VERSION, 2, EGL_NONE};
    EGLConfig config;
    EGLint count = 0;
    if (!eglBindAPI(es ? EGL_OPENGL_ES_API : EGL_OPENGL_API) ||
        !eglChooseConfig(display, wanted, &config, 1, &count) || count == 0)
        return false;

    /* No surface: everything is drawn into our own targets. */
    EGLContext context = eglCreateContext(display, config, EGL_NO_CONTEXT, es ? version : NULL);
    return context && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) &&
           context_load(api, eglGetProcAddress, error);
}

static bool open_display(const Options *options, EGLenum platform, void *device, Message *error)
{
    EGLDisplay display = eglGetPlatformDisplay(platform, device, NULL);
    return display && eglInitialize(display, NULL, NULL) &&
           ((options_allow_api(options, GL_API_ES) && make_current(display, GL_API_ES, error)) ||
            (options_allow_api(options, GL_API_DESKTOP) &&
             make_current(display, GL_API_DESKTOP, error)));
}

/* Mesa heeds LIBGL_ALWAYS_SOFTWARE everywhere but on a device that is asked for by name. */
static bool is_wanted(EGLDeviceEXT device)
{
    const char *setting = getenv("LIBGL_ALWAYS_SOFTWARE");
    if (!setting || !*setting || !strchr("1tTyY", *setting))
        return true;
    PFNEGLQUERYDEVICESTRINGEXTPROC query =
        (PFNEGLQUERYDEVICESTRINGEXTPROC)eglGetProcAddress("eglQueryDeviceStringEXT");
    const char *extensions = query ? query(device, EGL_EXTENSIONS) : NULL;
    return extensions && strstr(extensions, "EGL_MESA_device_software");
}

bool headless_open(const Options *options, Message *error)
{
    fail(error, NO_DRIVER);

    /* Graphics cards come first in this list, and NVIDIA's are reached no other way. */
    PFNEGLQUERYDEVICESEXTPROC query_devices =
        (PFNEGLQUERYDEVICESEXTPROC)eglGetProcAddress("eglQueryDevicesEXT");
    EGLDeviceEXT devices[16];
    EGLint count = 0;
    if (query_devices && query_devices(COUNT(devices), devices, &count))
        for (int i = 0; i < count; i++)
            if (is_wanted(devices[i]) &&
                open_display(options, EGL_PLATFORM_DEVICE_EXT, devices[i], error))
                return true;
    return open_display(options, EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, error);
}

#endif
