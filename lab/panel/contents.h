/* Decides what the panel says. */
#pragma once

#include "lab/panel/items.h"
#include "lab/viewer/viewer.h"

/* Replaces the items. */
void describe_viewer(Items *items, const Viewer *viewer);

/* The few lines that go under the picture while presenting, and under an annotated screenshot. */
void describe_for_audience(Items *items, const Viewer *viewer);
void describe_for_picture(Items *items, const Viewer *viewer);
