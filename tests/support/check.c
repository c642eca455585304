#include "support/check.h"

#include <stdlib.h>

static uint64_t generator = 1;

void check_failed(const char *file, int line, Message why)
{
    print_error("%s\n", why.text);
    _fail(file, line);
    abort();
}

void random_seed(uint32_t seed)
{
    generator = seed;
}

int random_below(int limit)
{
    generator = generator * 6364136223846793005ULL + 1442695040888963407ULL;
    return (int)((generator >> 33) % (uint64_t)limit);
}

float random_between(float low, float high)
{
    return low + (high - low) * (float)random_below(1 << 20) / (1 << 20);
}
