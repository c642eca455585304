/* The capture file; docs/capture-file.md describes it. Every version ever written must open. */
#pragma once

#include "inspector/capture/capture.h"

/* The file need not outlive the capture. */
bool capture_decode(Bytes file, Capture *capture, Message *error);

/* To be freed with arrfree. */
char *capture_encode(const Capture *capture);
