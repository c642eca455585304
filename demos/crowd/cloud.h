/* The crowd's squares: the same for the same count, on every machine. */
#pragma once

#include "demo.h"

/* A square, and also one of its vertices: 16 bytes, as all of them are uploaded in every frame. */
typedef struct {
    vec3s center;
    uint8_t color[3];
    uint8_t corner;
} Speck;

/* Evenly through a ball of radius 1, coloured by where they are. */
void scatter_specks(Speck *specks, int count);

/* In proportion to the distance between neighbours. */
float speck_side(int count);

/* Points the `position` and `color` attributes at the Specks in the bound vertex buffer. */
void point_at_specks(void);

/* Two triangles for every four vertices, into the bound index buffer; see upload_indices. */
GLenum upload_square_indices(int count);
