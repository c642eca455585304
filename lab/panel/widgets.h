/* What answers to a click. A control's row has its key, its name, and a checkbox, a slider or a
 * list. */
#pragma once

#include "lab/panel/brush.h"

void paint_row(Painter *painter, const Item *item, const Item *above);

void paint_action(Painter *painter, const Item *item, bool is_first);
void paint_option(Painter *painter, const Item *item);

/* The values of the control whose field this is, laid over the panel within `height`. */
void paint_open_list(Painter *painter, Spot field, int height);

/* The control's value, as text, with a slider dragged to this column. */
Message slider_value(Spot slider, int x);
