/* Decides what the panel says. */
#pragma once

#include "lab/panel/items.h"
#include "lab/viewer/viewer.h"

/* Replaces the items. */
void describe_viewer(Items *items, const Viewer *viewer);
