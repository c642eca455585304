// What the pictures are drawn with. A shape is a signed distance: negative inside, 0 on its edge.
#ifndef SHAPES_H
#define SHAPES_H

#include <cglm/struct.h>

float disc(vec2s point, float x, float y, float radius);
float stroke(vec2s point, vec2s from, vec2s to, float half_width);
float polygon(vec2s point, const vec2s *corners, int count);

// Pointed at both ends. half_width must be less than half its length.
float petal(vec2s point, vec2s base, vec2s tip, float half_width);

// Turns a point about the origin into the sector round +y: what is drawn there repeats in a ring.
vec2s repeat_round(vec2s point, int copies);

// The distance from a value to the nearest multiple of spacing.
float stripes(float value, float spacing);

static inline vec2s xy(float x, float y)
{
    return (vec2s){{x, y}};
}

// An opaque colour from 0xRRGGBB.
vec4s rgb(int hex);

#endif
