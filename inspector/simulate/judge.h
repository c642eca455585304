/* Whether a pixel is right. It is judged only if its fragments give the program's own colour. */
#pragma once

#include "inspector/simulate/trace.h"

/* Traces the pixel, and sets its exact colour, status, doubt and error. */
void judge_pixel(Trace *trace, int x, int y);

/* The colour that is judged: the simulation's, or where a script stands in, the demo's own. */
vec4s judged_color(const Trace *trace);

/* The program's own colour there; the simulation's if that could not be read. */
vec4s own_color(const Trace *trace);

/* A draw that was not read, and may have changed the pass; or NULL. */
const Event *unread_draw(const Script *script);

/* Whether a draw tests depth that nothing in the frame has cleared. */
bool relies_on_old_depth(const Script *script);

/* Completes "... not judged, because". The draw is the one concerned, or NULL. */
Message doubt_words(const Script *script, Doubt doubt, const Event *draw);
