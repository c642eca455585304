/* The arithmetic of the ES 2.0 specification and of the scenes' camera, written apart from the
 * product's so that one can check the other. */
#pragma once

#include <glad/gles2.h>

typedef struct {
    double v[4];
} Color;

#define RGBA(...) ((Color){{__VA_ARGS__}})

typedef struct {
    GLenum src, dst, equation;
    GLenum alpha_src, alpha_dst, alpha_equation;
    Color constant;
} Blending;

/* With the same factors and equation for alpha. */
Blending blending(GLenum src, GLenum dst, GLenum equation);

Color spec_blend(Blending blending, Color source, Color destination);

/* By SRC_ALPHA, ONE_MINUS_SRC_ALPHA. */
Color over(Color source, Color destination);

typedef struct {
    double fov, distance, yaw, pitch, target[3];
} Orbit;

typedef struct {
    int x, y;
} Point;

/* The pixel, from the top left, on which a point of the scene lands. A fov of 0 is orthographic. */
Point project(Orbit orbit, int width, int height, double x, double y, double z);
