/* The shortest way to ask for the current state again. */
#pragma once

#include "lab/state/options.h"

/* Both return text to be freed. The width and height are left out if they are 0. */

/* Quoted for the system's shell. */
char *link_as_command(const Settings *settings, const Options *options, int width, int height);

/* "alpha=0.3&faces=both". Files are left out: a link cannot carry them. */
char *link_as_query(const Settings *settings, const Options *options, int width, int height);
