/* One pixel, played: each fragment, what became of it, what blocked it, and the colour before and
 * after. The rules, the probe, the slice and the views all read this. */
#pragma once

#include "inspector/simulate/rows.h"

/* A channel may be off by this many 255ths before its pixel is wrong. */
enum { WRONG_BEYOND = 2 };

typedef enum {
    FATE_DRAWN,
    FATE_DEPTH_FAILED,
    FATE_STENCIL_FAILED,
    FATE_DISCARDED,
    FATE_CULLED,
    FATE_NOT_KEPT, /* it stands for too many layers */
    FATE_CLEARED,  /* it is a clear, and no fragment */
} Fate;

/* What one hit did. */
typedef struct Layer {
    const Hit *hit;
    Fate fate;
    bool covers;  /* it leaves nothing of what is behind it */
    bool clamped; /* its sum left 0..1 */
    vec4s before, after;

    /* What it met in the buffers. */
    const struct Layer *depth_writer; /* NULL while depth is as cleared, or as it was inherited */
    uint32_t stored_depth;
    uint8_t stored_stencil;
    bool depth_is_inherited; /* from an earlier pass */
    bool depth_is_stale;     /* it has outlived a clear, because the mask was off */

    /* Its place in the exact picture; see exact.h. */
    int distance;
    bool belongs; /* the exact picture has it */
    bool shows;   /* and nothing solid is in front of it there */
} Layer;

typedef enum { PIXEL_RIGHT, PIXEL_TIED, PIXEL_WRONG, PIXEL_UNJUDGED } PixelStatus;

/* Why a pixel is not judged. */
typedef enum {
    NO_DOUBT,
    DOUBT_NOT_APPLICABLE,
    DOUBT_TOO_MANY_LAYERS,
    DOUBT_UNREAD_DRAW,
    DOUBT_UNREADABLE_TARGET,
    DOUBT_OLD_FILE,
    DOUBT_OLD_DEPTH,
    DOUBT_UNSEEN_CHANGE,
    DOUBT_COUNT,
} Doubt;

/* Zero all but rows.script before its first use. It lasts until the next pixel is traced. */
typedef struct {
    Rows rows;
    int x, y;
    Layer *layers; /* in draw order */
    int count, room;

    /* The pixel at the end. */
    vec4s first_color, color;
    uint32_t depth;
    uint8_t stencil;
    const Layer *depth_writer;
    int since_clear;   /* the first layer after the colour was last cleared */
    int last_cover;    /* the last layer that painted over everything, or 0 */
    bool color_is_new; /* nothing is left of what was there before the pass */
    float rounding;    /* by how many 255ths another GPU may differ */

    /* What judge.h adds. */
    vec4s exact;
    PixelStatus status;
    Doubt doubt;
    bool is_rebuilt; /* the simulation gives GL's own colour, alpha included */
    int error;       /* from the exact colour, in 255ths, as it is shown */

    struct Ranked *ranked; /* room to sort in */
} Trace;

void trace_pixel(Trace *trace, int x, int y);
void trace_free(Trace *trace);

/* What the layer makes of a colour, whatever the tests said. */
Blended layer_apply(const Script *script, const Layer *layer, vec4s old);

static inline const Script *trace_script(const Trace *trace)
{
    return trace->rows.script;
}

static inline const Action *action_of_layer(const Layer *layer)
{
    return layer->hit->action;
}

/* Whether it is a fragment that was drawn, in colour. */
static inline bool layer_paints(const Layer *layer)
{
    return layer->fate == FATE_DRAWN && blend_writes_color(&action_of_layer(layer)->blend);
}
