#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): glibc's own switch

#include "inspector/record/real_gl.h"

#include "load/message.h"

#include <dlfcn.h>
#include <string.h>

static const char *const libraries[] = {"libGL.so.1", "libGLX.so.0", "libOpenGL.so.0",
                                        "libEGL.so.1", "libGLESv2.so.2"};

UNCHECKED Lookup *real_dlsym(void)
{
    static const char *const versions[] = {"GLIBC_2.34", "GLIBC_2.17", "GLIBC_2.2.5"};
    static Lookup *real;
    for (int i = 0; i < COUNT(versions) && !real; i++)
        *(void **)&real = dlvsym(RTLD_NEXT, "dlsym", versions[i]);
    return real;
}

bool is_our_own(const void *address)
{
    Dl_info found, ours;
    return dladdr(address, &found) && dladdr(libraries, &ours) && found.dli_fbase == ours.dli_fbase;
}

void keep_loaded(const void *address)
{
    Dl_info found;
    if (dladdr(address, &found))
        dlopen(found.dli_fname, RTLD_LAZY | RTLD_NOLOAD);
}

GLADapiproc real_function(const char *name)
{
    /* RTLD_NEXT alone would miss a library that was opened privately, as Python's are. */
    void *address = NULL;
    for (int i = 0; i < COUNT(libraries) && !address; i++) {
        void *library = dlopen(libraries[i], RTLD_LAZY | RTLD_NOLOAD);
        address = library ? real_dlsym()(library, name) : NULL;
    }
    if (!address)
        address = real_dlsym()(RTLD_NEXT, name);
    GLADapiproc function;
    memcpy(&function, &address, sizeof function);
    return function;
}
