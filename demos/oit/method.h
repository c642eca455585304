/* What a method is. */
#pragma once

#include "glass.h"

/* All but `draw` are optional, and are as in Demo. It is called with the solids drawn. */
typedef struct {
    void (*setup)(void);
    const char *(*prepare)(int width, int height);
    void (*draw)(const Frame *frame);
    Message (*readout)(void);
} Method;

extern const Method unsorted_method, two_pass_method, triangles_method, hashed_method,
    weighted_method, peel_method, bsp_method;
