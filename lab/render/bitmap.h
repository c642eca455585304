/* Rectangles and text painted into an image. The panel is painted here and not by GL, so that it
 * costs one texture a frame and can never disturb the lesson's state. */
#pragma once

#include "load/image.h"
#include "rect.h"

/* Positions count from the top left; the image has its bottom row first, ready for GL. */
typedef struct {
    Image image;
    Rect clip;
} Bitmap;

/* Blends by the colour's alpha. */
void bitmap_fill(Bitmap *bitmap, Rect rect, Pixel color);

/* Sizes are the font's em in pixels. */
void bitmap_text(Bitmap *bitmap, float x, int baseline, float size, Pixel color, const char *text,
                 int length);
float text_width(float size, const char *text, int length);

/* How many bytes of the text make up its first line, broken at a space if there is one. */
int text_line_length(float size, const char *text, float width);
