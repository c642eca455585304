/* The few shapes that scenes are made of. All are white, with normals and UVs. */
#pragma once

#include "mesh.h"

typedef enum {
    SHAPE_SQUARE, /* +-1 in x and y, facing +z; UV 0,0 at its top left */
    SHAPE_CUBE,   /* +-1; 4 vertices a face, in the order +Z +X +Y -X -Y -Z */
    SHAPE_SPHERE, /* radius 1 */
    SHAPE_CONE,   /* open base of radius 1 at y 0, apex at y 2 */
    SHAPE_RING,   /* radius 1 round the y axis, 0.22 thick to each side */
    SHAPE_COUNT,
} Shape;

/* Adds a coloured copy of the shape. The transform must not mirror or shear it. */
void shape_add(Geometry *geometry, Shape shape, mat4s transform, vec4s color);

/* Uploaded on first use and kept. */
const Mesh *shape_mesh(Shape shape);

/* Grey stripes across the back of the picture, with a program that reads `color`. Over plain black,
 * glass only looks darker. */
void draw_stripes(GLuint program);
