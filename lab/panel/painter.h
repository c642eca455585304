/* Paints the panel's items one below the other. */
#pragma once

#include "lab/panel/brush.h"

void paint_items(Painter *painter, const Item *items, int count);

/* On a ground of their own, as high as they need if `height` is 0, and else shrunk to fit. */
void paint_sheet(Bitmap *bitmap, const Items *items, int width, int height, float scale);
