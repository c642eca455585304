#pragma once

#include "load/image.h"

/* An opaque PNG of a picture whose top row comes first, to be freed with file_free. */
Bytes png_encode(const Image *image);
