/* Convex polygons, which side of a plane they are on, and the choice of a plane to part them. */
#pragma once

#include "demo.h"

typedef struct {
    vec3s position;
    uint32_t vertex;
} Corner;

/* A triangle, or what is left of one. */
typedef struct {
    vec4s plane;
    int first, count; /* in the array of corners */
} Polygon;

typedef enum { BEHIND, IN_FRONT, IN_PLANE, ACROSS } Side;

/* A polygon that reaches only this far over a plane, a small part of a pixel, is not cut. */
#define OVERHANG 1e-4f

static inline float height_above(vec4s plane, vec3s point)
{
    return plane.x * point.x + plane.y * point.y + plane.z * point.z + plane.w;
}

static inline Side side_of(vec4s plane, const Polygon *polygon, const Corner *corners)
{
    float low = INFINITY, high = -INFINITY;
    for (int i = polygon->first; i < polygon->first + polygon->count; i++) {
        float height = height_above(plane, corners[i].position);
        low = height < low ? height : low;
        high = height > high ? height : high;
    }
    if (low < -OVERHANG && high > OVERHANG)
        return ACROSS;
    if (low > -OVERHANG / 20 && high < OVERHANG / 20)
        return IN_PLANE;
    return low + high > 0 ? IN_FRONT : BEHIND;
}

/* The normal is 0 if the direction is too short to have one. */
vec4s plane_through(vec3s point, vec3s direction);

/* A plane that cuts few of the polygons and parts them evenly. `owner` is set to the polygon whose
 * own plane it is, or to -1. */
vec4s choose_plane(const Polygon *polygons, int count, const Corner *corners, int *owner);
