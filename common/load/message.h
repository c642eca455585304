/* Short texts passed by value: errors, labels, notices. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Has the compiler check a format. To MinGW, "printf" means Microsoft's, which has no %zu. */
#if defined(_MSC_VER)
#define LIKE_PRINTF(at)
#elif defined(__MINGW32__) && !defined(__clang__)
#define LIKE_PRINTF(at) __attribute__((format(gnu_printf, at, (at) + 1)))
#else
#define LIKE_PRINTF(at) __attribute__((format(printf, at, (at) + 1)))
#endif

/* What does not fit is cut off. */
typedef struct {
    char text[1024];
} Message;

LIKE_PRINTF(1) Message message(const char *format, ...);
LIKE_PRINTF(2) void message_add(Message *to, const char *format, ...);

/* Sets the error and returns false, so that a function can end with `return fail(...)`. */
LIKE_PRINTF(2) bool fail(Message *error, const char *format, ...);

/* A user's text made fit to quote: one line of valid UTF-8, its start dropped if it is long. */
Message printable(const char *text);

/* 1234567 as "1,234,567". */
Message grouped(size_t number);

/* Reads one character and moves past it. A byte that is not UTF-8 reads as U+FFFD. */
uint32_t utf8_next(const char **text);
