/* When two depths are too close to tell which is nearer. */
#pragma once

#include "inspector/simulate/trace.h"

/* No surface is so steep that depths farther apart than this tie. */
enum { WIDEST_TIE = 1 << 18 };

/* Depths this close always tie. */
static inline int least_tie(const Pass *pass)
{
    return pass->depth_bits > 0 && pass->depth_bits < 20 ? 1 << (24 - pass->depth_bits) : 16;
}

/* How far off the rasteriser may have put this fragment's depth. It looks at the rows around. */
int depth_tolerance(Trace *trace, const Layer *layer);

/* Whether the first is farther than the second, by more than either's tolerance. For layers of a
 * pixel that has been judged. */
bool is_behind(Trace *trace, const Layer *layer, const Layer *other);
