/* False-colour pictures of a frame. None tells things apart by red against green. */
#pragma once

#include "inspector/explain/survey.h"

typedef enum { VIEW_COLOR, VIEW_ALPHA, VIEW_DEPTH, VIEW_LAYERS, VIEW_EXACT, VIEW_ERROR } View;

static inline bool view_needs_survey(View view)
{
    return view >= VIEW_DEPTH;
}

static inline bool view_is_verdict(View view)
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

/* The other views. */
void view_of_survey(View view, const Survey *survey, Image *picture, Legend *legend);
