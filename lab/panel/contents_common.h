/* The parts of the panel that a demo and a capture both have. */
#pragma once

#include "lab/panel/items.h"
#include "lab/viewer/viewer.h"

/* The row of the control with this name. */
void add_row(Items *items, const Viewer *viewer, const char *name);

void describe_calls(Items *items, const Viewer *viewer);
void describe_problems(Items *items, const Viewer *viewer);
