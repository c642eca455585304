/* cmocka, and seeded random numbers. */
#pragma once

#include "load/image.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

#define TEST(name) static void name(__attribute__((unused)) void **state)

/* Fails the test with a message unless the condition holds. */
#define CHECK(condition, ...)                                                                      \
    ((condition) ? (void)0 : check_failed(__FILE__, __LINE__, message(__VA_ARGS__)))

_Noreturn void check_failed(const char *file, int line, Message why);

void random_seed(uint32_t seed);
int random_below(int limit);
float random_between(float low, float high);
