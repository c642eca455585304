#include "load/allocate.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *checked(void *memory)
{
    if (!memory) {
        fputs("blendlab: out of memory\n", stderr);
        exit(1);
    }
    return memory;
}

void *allocate(size_t count, size_t size)
{
    return checked(calloc(count ? count : 1, size));
}

void *reallocate(void *memory, size_t count, size_t size)
{
    return checked(count > SIZE_MAX / size ? NULL : realloc(memory, (count ? count : 1) * size));
}

char *copy_text(const char *text, size_t length)
{
    return memcpy(allocate(length + 1, 1), text, length);
}
