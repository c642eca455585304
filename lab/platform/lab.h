/* The lab's parts put together, for any main(). */
#pragma once

#include "lab/panel/screen.h"
#include "lab/state/options.h"

/* Its parts point at each other, so it must stay where it is. */
typedef struct {
    Settings settings;
    Options options;
    Renderer renderer;
    Viewer viewer;
    Screen screen;
} Lab;

/* Reads the command line, and returns the exit status for what is wrong with it, or 0. */
int lab_configure(Lab *lab, int count, const char *const *arguments, Message *error);

/* Reads the files that it names. This still needs no GL. */
bool lab_load(Lab *lab, Message *error);

/* Once there is a context. */
void lab_start(Lab *lab);
