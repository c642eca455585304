/* Where a model is, and where to look for the files that it names. */
#pragma once

#include "load/bytes.h"

typedef struct {
    const char *path;
    const EmbeddedFile *built_in;  /* if set, the model and its files are in this table */
    const char *const *companions; /* the files that were dropped with it */
    int companion_count;
} ModelSource;
