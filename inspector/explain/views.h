/* False-colour pictures of a frame. None tells things apart by red against green. */
#pragma once

#include "inspector/rules/survey.h"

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

/* What the other views need of a survey. It outlasts the capture. */
typedef struct {
    Image exact; /* as the user would see it */
    Surveyed *places;
    int max_layers;
    bool any_unjudged, depth_is_reversed;
} PixelMap;

/* Stretched to this size. */
PixelMap pixel_map_of(const Script *script, const Survey *survey, int width, int height,
                      bool over_page);
void pixel_map_free(PixelMap *map);

void view_of_map(View view, const PixelMap *map, Image *picture, Legend *legend);
