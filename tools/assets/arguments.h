// Command-line parsing for the mesh generators.
#ifndef ARGUMENTS_H
#define ARGUMENTS_H

#include <stdbool.h>
#include <stdlib.h>

// Accepts only a whole number from least to most.
static inline bool parse_count(const char *text, int least, int most, int *count)
{
    char *end;
    long value = strtol(text, &end, 10);
    if (end == text || *end != '\0' || value < least || value > most)
        return false;
    *count = (int)value;
    return true;
}

#endif
