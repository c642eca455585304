/* False-colour pictures of a frame. None tells things apart by red against green. */
#pragma once

#include "inspector/explain/exact.h"

typedef enum { VIEW_COLOR, VIEW_ALPHA, VIEW_DEPTH, VIEW_LAYERS, VIEW_EXACT, VIEW_ERROR } View;

static inline bool view_needs_exact(View view)
{
    return view == VIEW_EXACT || view == VIEW_ERROR;
}

typedef struct {
    const char *about; /* NULL when there is no legend */
    int count;
    struct {
        Pixel color;
        char label[48];
    } keys[8];
} Legend;

/* Turns a picture read from the frame's target into the view. */
void view_alpha(Image *picture, Legend *legend);

/* These draw the scene again, into the target. */
bool view_depth_buffer(const Drawing *drawing, const Target *target, Image *picture, Legend *legend,
                       Message *error);
bool view_layers(const Drawing *drawing, const Target *target, Image *picture, Legend *legend,
                 Message *error);

void view_exact(const Exact *exact, Image *picture, Legend *legend);
void view_error(const Exact *exact, Image *picture, Legend *legend);
