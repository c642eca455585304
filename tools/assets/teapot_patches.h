// The 32 bicubic Bezier patches of the Utah teapot, modelled by Martin Newell in 1975.
// Y is up, the base stands on y = 0 and the spout points to +x.
#ifndef TEAPOT_PATCHES_H
#define TEAPOT_PATCHES_H

#include <cglm/struct.h>

typedef enum {
    TEAPOT_BODY,
    TEAPOT_BOTTOM,
    TEAPOT_KNOB,
    TEAPOT_LID,
    TEAPOT_HANDLE,
    TEAPOT_SPOUT,
    TEAPOT_PART_COUNT
} TeapotPart;

// The patches of one part. Neighbours share an edge, so n of them span 3n + 1 control points.
// Seen from outside, rows run from top to bottom and columns from left to right, all the way round.
typedef struct {
    int patches_down;
    int patches_round;
    vec3s points[10][13];
} ControlNet;

ControlNet teapot_control_net(TeapotPart part);

#endif
