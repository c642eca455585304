/* Stand-ins for GLX and EGL. Every toolkit on Linux makes its contexts and swaps through those. */
#pragma once

#include <glad/gles2.h>

/* Our stand-in for this function of GL, GLX or EGL, or the function itself if we have none. */
GLADapiproc stand_in_for(const char *name, GLADapiproc function);

/* GL's own function, by the calling thread's window system. */
GLADapiproc load_real_gl(const char *name);
