/* Pictures in memory: RGBA, 8 bits a channel. */
#pragma once

#include "load/bytes.h"

typedef struct {
    uint8_t r, g, b, a;
} Pixel;

/* Files put the top row first, and GL the bottom row. */
typedef struct {
    int width, height;
    Pixel *pixels;
} Image;

/* Gives the image this size. Its pixels are undefined afterwards. */
void image_reshape(Image *image, int width, int height);
void image_free(Image *image);

Image image_copy(const Image *image);
Image image_scaled(const Image *image, int width, int height);
void image_scale(Image *image, int width, int height);
void image_flip(Image *image);

bool image_decode(Bytes file, Image *image, Message *error);
