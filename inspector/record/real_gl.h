/* Finds the functions that ours stand in for, wherever the program has loaded them from. */
#pragma once

#include <glad/gles2.h>
#include <stdbool.h>

typedef void *Lookup(void *library, const char *name);

/* AddressSanitizer calls dlsym before it is ready to check anything. */
#define UNCHECKED __attribute__((no_sanitize("address", "undefined")))

/* glibc's own. */
Lookup *real_dlsym(void);

/* NULL if no library that is loaded has it. */
GLADapiproc real_function(const char *name);

bool is_our_own(const void *address);

/* We keep pointers into the library that holds this address, so it must never be unloaded. */
void keep_loaded(const void *address);
