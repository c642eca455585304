/* The exact picture: each pixel's fragments blended far to near, with no depth test. It shares no
 * code with the `oit` demo's peeling, so each checks the other. */
#pragma once

#include "inspector/simulate/trace.h"

/* For a pixel that has been traced. Sets its exact colour, and its layers' places in that. Returns
 * the status of `shown`: right, tied or wrong. */
PixelStatus compare_with_exact(Trace *trace, vec4s shown);
