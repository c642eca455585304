/* The panel's few widgets, painted one below the other. Lengths are in points, which the column
 * scales to pixels. */
#pragma once

#include "app/canvas.h"
#include "control.h"

enum { MARGIN = 12, TEXT_TITLE = 16, TEXT_BODY = 14, TEXT_ROW = 13, TEXT_SMALL = 12 };

extern const Pixel color_panel, color_raised, color_text, color_dim, color_accent, color_warning;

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
    Canvas *canvas;
    float scale;
    int width, y; /* in pixels */
    int indent;   /* of paragraphs, in points */
    Spot *spots;  /* an stb_ds array; where two overlap, the later counts */
    Spot selected;
    Message last_reason; /* why the row above is greyed; rows in a run give it once */
} Column;

int column_pixels(const Column *column, float points);
void column_space(Column *column, float points);

/* Wrapped text. Returns the band of the panel that it covers. */
Rect column_paragraph(Column *column, float size, Pixel color, const char *text);

void column_heading(Column *column, const char *title);

/* A small button at the right end of the band; returns the band that is left. */
Rect column_button(Column *column, Rect band, const char *label, int key);

/* A colour: its RGB on the left, and on the right as it covers a checkerboard. */
void column_swatch(Column *column, Rect area, Pixel color);

/* A paragraph with a swatch before it. */
void column_color_line(Column *column, Pixel swatch, Pixel color, const char *text);

/* A key, a name, and a value between two arrows. */
void column_row(Column *column, const Control *control, const char *value);
