/* The capture file; docs/capture-file.md describes it. Every version ever written must open. */
#pragma once

#include "inspector/capture/capture.h"

#define CAPTURE_MAGIC "BLENDCAP"

/* The largest capture, with its calls and nothing compressed. */
enum { MAX_CAPTURE_FILE_MEGABYTES = MAX_CAPTURE_MEGABYTES + 512 };

/* The file need not outlive the capture. */
bool capture_decode(Bytes file, Capture *capture, Message *error);

/* A file that is read again at once is quicker to leave plain. To be freed with arrfree. */
char *capture_encode(const Capture *capture, bool compressed);
