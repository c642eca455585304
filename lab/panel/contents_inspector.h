/* What the panel says for the inspector: the probe, a view's legend and the report. */
#pragma once

#include "lab/panel/items.h"
#include "lab/viewer/viewer.h"

void describe_probe(Items *items, const Viewer *viewer);
void describe_legend(Items *items, const Legend *legend);
void describe_report(Items *items, const Viewer *viewer);
