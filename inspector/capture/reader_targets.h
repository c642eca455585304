/* The targets that the reader draws into. They only grow, so a frame with passes of many sizes
 * makes each of them just a few times. */
#pragma once

#include "inspector/capture/saved_gl.h"
#include "target.h"

/* One layer of a draw's fragments. */
typedef struct {
    Target target;
    GLuint marking; /* a framebuffer with this stencil buffer, and the colours of `bytes` below */
    bool refused;   /* GL cannot make it */
} LayerTarget;

typedef struct {
    Target counts; /* it is white between uses, so only a draw's own box needs clearing */
    int count_channels;
    Target bytes;             /* for depths packed as colours, and for texels */
    LayerTarget layers[2][2]; /* by whether the colours are halves, and the depth is a float */
} ReaderTargets;

/* Both leave the saved state bound, but for the framebuffer and the packing of pixels. */
bool reader_targets_fit(ReaderTargets *targets, int width, int height, const SavedGl *saved);

/* NULL if GL cannot make it. */
const LayerTarget *layer_target(ReaderTargets *targets, bool halves, bool float_depth,
                                const SavedGl *saved);

/* A target with half floats where this GL has them, and else with bytes. Says which. */
bool target_resize_to_halves(Target *target, int width, int height, unsigned flags);
