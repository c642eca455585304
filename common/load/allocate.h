/* Allocation that cannot fail: with no memory left, the program says so and exits. */
#pragma once

#include <stddef.h>

/* Zeroed. */
void *allocate(size_t count, size_t size);

/* Not zeroed. */
void *reallocate(void *memory, size_t count, size_t size);

char *copy_text(const char *text, size_t length);
