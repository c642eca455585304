#include "lab/system/console.h"

#include "run.h"

#include <stdio.h>

void print_failure(const char *text)
{
    fprintf(stderr, "blendlab-%s: %s\n", demo_name, text);
}
