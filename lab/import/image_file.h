/* Image files that anyone may have made, and that may be damaged. */
#pragma once

#include "load/image.h"

enum { MAX_IMAGE_SIDE = 16384 };

/* Like image_decode, but refuses what stb_image would misread, and says why. */
bool image_decode_checked(Bytes file, Image *image, Message *error);
