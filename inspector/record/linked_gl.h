/* Catches the calls of a program that is linked with GL, and so uses no loader for them. */
#pragma once

#include <glad/gles2.h>

#ifdef _WIN32
/* Points the program's imports from opengl32.dll at our stand-ins. */
void watch_imported_gl(void);
#else
/* linked_gl.c exports GL's names, and asks this for the functions that they stand in for. The
 * preloaded and the linked recorder each define it. */
GLADapiproc find_linked_gl(const char *name);
#endif
