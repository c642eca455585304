/* What the panel is painted with. Lengths are in points, which are scaled to pixels. */
#pragma once

#include "lab/panel/items.h"
#include "lab/render/bitmap.h"

enum { MARGIN = 12, TEXT_TITLE = 16, TEXT_ROW = 13, TEXT_SMALL = 12, ROW_HEIGHT = 21 };

extern const Pixel color_panel, color_raised, color_text, color_dim, color_faint, color_accent,
    color_warning, color_filled;

/* A place that answers to a click. */
typedef struct {
    Rect area;
    const Control *control; /* the row it belongs to */
    int component;          /* which of a colour's or vector's numbers, or -1 for no change */
    int direction;          /* steps the control */
    bool opens_list;        /* or opens its list of values */
    const char *value;      /* or gives it this value */
    float most;             /* or, if not 0, is its slider, with this at the right end */
    int draw;               /* or stops the frame after this draw */
    int key;                /* or acts as this key */
} Spot;

typedef struct {
    Bitmap *bitmap;
    float scale;
    int width, y; /* in pixels */
    Spot *spots;  /* an stb_ds array; where two overlap, the later counts */
    Spot selected;
    int probe_y; /* where the probe's section began */

    /* Left by one item for the next. */
    int indent, float_bottom, legend_x, action_x;
    Rect button_band;
} Painter;

int painter_pixels(const Painter *painter, float points);
void paint_space(Painter *painter, float points);
int baseline_in(Rect band, float size);
Rect inset(const Painter *painter, Rect area, float points);

/* These two return what they cover. Centred text shrinks to fit. */
Rect paint_paragraph(Painter *painter, float size, Pixel color, const char *text);
Rect centered(Painter *painter, Rect area, float size, Pixel color, const char *text);

/* Opaque on the left, and over checks on the right. */
void paint_swatch(Painter *painter, Rect area, Pixel color);
