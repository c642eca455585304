/* A model's parts: which of its triangles wear which image, and how. A material's colour and
 * opacity are not here, but in the vertices. */
#pragma once

#include "load/image.h"

/* What the alpha of a surface means. These are the three modes of glTF. */
typedef enum {
    ALPHA_MODE_BLEND,  /* how much the surface covers */
    ALPHA_MODE_OPAQUE, /* nothing */
    ALPHA_MODE_MASK,   /* the surface is cut away where alpha is below a cutoff, and else opaque */
} AlphaMode;

/* For a part with no image of the model's: it is plain, or it wears the demo's texture. */
enum { PART_IS_PLAIN = -1, PART_WEARS_DEMO_TEXTURE = -2 };

/* Triangles that follow each other and can be drawn by one call. */
typedef struct {
    int first_index, index_count;
    int image;               /* its place among the model's images, or one of the two above */
    unsigned wrap_s, wrap_t; /* GL_REPEAT, GL_CLAMP_TO_EDGE or GL_MIRRORED_REPEAT */
    AlphaMode alpha_mode;
    float cutoff; /* 0 unless it is a mask */
} ModelPart;

/* Each of the geometry's triangles is in one part of the list. */
typedef struct {
    ModelPart *list;
    int count;
    Image *images;
    int image_count;
} ModelParts;
