/* What the panel says of someone's captured frame: first the verdict and the fix. */
#pragma once

#include "lab/panel/items.h"
#include "lab/viewer/viewer.h"

void describe_capture(Items *items, const Viewer *viewer);
