/* Numbers as binary files store them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    int size; /* in bytes; 0 for no such type */
    enum { UNSIGNED, SIGNED, FLOATING } kind;
} NumberType;

static inline double binary_number(const char *at, NumberType type, bool big_endian)
{
    uint64_t bits = 0, sign = 0;
    for (int i = 0; i < type.size; i++) {
        bits = bits << 8 | (uint8_t)at[big_endian ? i : type.size - 1 - i];
        sign = 0x80ULL << 8 * i;
    }
    if (type.kind != FLOATING)
        return type.kind == SIGNED && bits & sign ? (double)bits - 2.0 * (double)sign
                                                  : (double)bits;
    float narrow;
    double wide;
    memcpy(&narrow, &(uint32_t){(uint32_t)bits}, sizeof narrow);
    memcpy(&wide, &bits, sizeof wide);
    return type.size == sizeof narrow ? narrow : wide;
}

/* What stands for 1 where a whole number holds a fraction. */
static inline double binary_one(NumberType type)
{
    return type.kind == FLOATING ? 1
                                 : (double)((1ULL << (8 * type.size - (type.kind == SIGNED))) - 1);
}
