/* Paints the panel's items one below the other. Lengths are in points, which it scales to pixels.
 */
#pragma once

#include "lab/panel/bitmap.h"
#include "lab/panel/items.h"

extern const Pixel color_panel, color_dim;

/* A place that answers to a click. */
typedef struct {
    Rect area;
    const Control *control; /* the row it belongs to */
    int component;          /* which of a colour's or vector's numbers, or -1 for no change */
    int direction;          /* steps the control */
    int draw;               /* or stops the frame after this draw */
    int key;                /* or acts as this key */
} Spot;

typedef struct {
    Bitmap *bitmap;
    float scale;
    int width, y; /* in pixels */
    Spot *spots;  /* an stb_ds array; where two overlap, the later counts */
    Spot selected;

    /* Left by one item for the next. */
    int indent, float_bottom, legend_x;
    Rect button_band;
} Painter;

int painter_pixels(const Painter *painter, float points);
void paint_items(Painter *painter, const Item *items, int count);
