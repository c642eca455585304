/* What stands on the workbench. */
#pragma once

#include "demo.h"

typedef struct {
    Shape shape;
    vec3s origin;
    float size;
    vec3s color;
    float alpha;
} Object;

void setup_objects(void);

/* Sets the program up for the object, and returns the mesh to draw. */
const Mesh *use_object(const Frame *frame, const Object *object, bool lit);

void draw_floor(const Frame *frame);
