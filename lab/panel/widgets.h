/* A control's row: its key, its name, and a checkbox, a slider or a list. */
#pragma once

#include "lab/panel/brush.h"

void paint_row(Painter *painter, const Item *item, const Item *above);

/* The values of the control whose field this is, laid over the panel within `height`. */
void paint_open_list(Painter *painter, Spot field, int height);

/* The control's value, as text, with a slider dragged to this column. */
Message slider_value(Spot slider, int x);
