/* For LD_PRELOAD on Linux: gets between a program and GL when it is linked, or found by dlsym.
 * Nothing happens until a context is made current, so a process that uses no GL is left alone. */
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): glibc's own switch

#include "inspector/record/blendlab_inspect.h"
#include "inspector/record/follow.h"
#include "inspector/record/linked_gl.h"
#include "inspector/record/real_gl.h"
#include "inspector/record/window_systems.h"

#include <dlfcn.h>
#include <string.h>

static void *look_up_gl(void *library, const char *name)
{
    void *address = real_dlsym()(library, name);
    if (!address)
        return NULL;
    /* A program may ask only to learn whether GL is loaded, and our stand-ins must not say so. */
    if (is_our_own(address))
        return real_function(name) ? address : NULL;
    GLADapiproc function;
    memcpy(&function, &address, sizeof function);
    GLADapiproc stand_in = stand_in_for(name, function);
    if (stand_in != function)
        keep_loaded(address);
    memcpy(&address, &stand_in, sizeof address);
    return address;
}

/* GL's names go on with a capital, unlike those of GLFW, GLUT or GLib. */
UNCHECKED static bool is_name_of_gl(const char *name)
{
    name += name[0] == 'e';
    return name[0] == 'g' && name[1] == 'l' && name[2] >= 'A' && name[2] <= 'Z';
}

/* It ends in a tail call, so that RTLD_NEXT still counts from the real caller. */
UNCHECKED BLENDLAB_PUBLIC void *dlsym(void *restrict handle, const char *restrict name)
{
    return (handle != RTLD_NEXT && is_name_of_gl(name) ? look_up_gl : real_dlsym())(handle, name);
}

GLADapiproc find_linked_gl(const char *name)
{
    GLADapiproc linked = real_function(name);
    return linked ? linked : load_real_gl(name);
}

/* A program may have the two lines as well. These take the place of its linked recorder's
 * functions, so that only one recorder is at work. */

BlendlabLoader blendlab_attach(BlendlabLoader load, void (*get_size)(int *width, int *height))
{
    (void)get_size;
    return load;
}

void blendlab_end_frame(void)
{
}

void blendlab_capture_next_frame(void)
{
    follow_capture_next_frame();
}
