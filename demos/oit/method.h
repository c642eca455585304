/* What a method is, and the scene that they all draw. */
#pragma once

#include "demo.h"

/* All but `draw` are optional, and are as in Demo. It is called with the solids drawn. */
typedef struct {
    void (*setup)(void);
    const char *(*prepare)(int width, int height);
    void (*draw)(const Frame *frame);
    Message (*readout)(void);
} Method;

extern const Method unsorted_method, two_pass_method, triangles_method, hashed_method,
    weighted_method, peel_method, bsp_method;

typedef struct {
    const Geometry *glass; /* fits in a ball of radius 1 */
    Mesh mesh;             /* the same, uploaded */
    unsigned revision;     /* rises when the glass is replaced */
    GLuint program;        /* glass.vert and glass.frag */
    float alpha;
    bool lighting, depth_test;
    int layers;
} GlassScene;

extern GlassScene scene;

/* NULL brings back the built-in scene. */
void use_model(const Geometry *model);

/* The program must have glass.vert as its vertex shader. */
void draw_glass(GLuint program, const Frame *frame, const Mesh *mesh);
void draw_solids(GLuint program, const Frame *frame);
