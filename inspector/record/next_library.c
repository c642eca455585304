/* Where the linked recorder finds the GL that the program was linked with. */
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): glibc's own switch

#include "inspector/record/linked_gl.h"
#include "load/message.h"

#include <dlfcn.h>

/* The linker leaves GL out if the recorder has every function that the program names. */
static const char *const libraries[] = {
#ifdef __APPLE__
    "/System/Library/Frameworks/OpenGL.framework/OpenGL",
#else
    "libGL.so.1",
    "libOpenGL.so.0",
    "libGLESv2.so.2",
#endif
};

GLADapiproc find_linked_gl(const char *name)
{
    GLADapiproc function;
    *(void **)&function = dlsym(RTLD_NEXT, name);
    for (int i = 0; i < COUNT(libraries) && !function; i++) {
        void *library = dlopen(libraries[i], RTLD_LAZY);
        *(void **)&function = library ? dlsym(library, name) : NULL;
    }
    return function;
}
