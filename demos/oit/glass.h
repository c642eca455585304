/* What every method draws. */
#pragma once

#include "demo.h"

typedef struct {
    const Geometry *geometry; /* fits in a ball of radius 1 */
    Mesh mesh;                /* the same, uploaded */
    unsigned revision;        /* rises when the glass is replaced */
    GLuint program;           /* glass.vert and glass.frag */
    float alpha;
    bool lighting, depth_test;
    int layers;
} Glass;

extern Glass glass;

/* NULL brings back the built-in scene. */
void use_model(const Geometry *model);

/* The program must have glass.vert as its vertex shader. */
void draw_glass(GLuint program, const Frame *frame, const Mesh *mesh);
void draw_solids(GLuint program, const Frame *frame);
