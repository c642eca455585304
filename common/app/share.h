/* The shortest way to ask for the current state again. */
#pragma once

/* Both return text to be freed. The width and height are left out if they are 0. */

/* Quoted for the system's shell. */
char *share_command(int width, int height);

/* "alpha=0.3&faces=both". Files are left out: a link cannot carry them. */
char *share_query(int width, int height);
