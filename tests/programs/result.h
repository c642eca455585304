/* What a program can see of its own frame, which must be the same with the recorder as without. */
#pragma once

#include <stdio.h>

enum { SIDE = 64 };

/* Prints a checksum of the buffer that is bound for reading, and GL's error. */
static inline void print_result(void)
{
    static unsigned char pixels[SIDE * SIDE * 4];
    unsigned sum = 0;
    glReadPixels(0, 0, SIDE, SIDE, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    for (size_t i = 0; i < sizeof pixels; i++)
        sum = sum * 31 + pixels[i];
    printf("checksum %08x, error %x\n", sum, glGetError());
}
