/* What the panel says for the inspector: the probe, a view's legend and the report. */
#pragma once

#include "lab/panel/items.h"
#include "lab/viewer/viewer.h"

void describe_probe(Items *items, const Viewer *viewer);
void describe_legend(Items *items, const Legend *legend);
void describe_report(Items *items, const Viewer *viewer);

/* Parts of a report: each finding, hint and note with its fix; and what was not judged. */
void describe_findings(Items *items, const Report *report, Syntax syntax, bool is_current);
void describe_caveats(Items *items, const Report *report);
