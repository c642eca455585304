/* A phone stores a photo as its sensor saw it, with a note of which way is up. Browsers and image
 * viewers obey that note, and stb_image does not. */
#pragma once

#include "load/image.h"

/* Turns the image decoded from this file upright, if the file is a JPEG or a PNG that says how. */
void exif_turn_upright(Bytes file, Image *image);
