/* What the sorted demo draws. */
#pragma once

#include "demo.h"

typedef enum { SCENE_PANES, SCENE_TUTORIAL } SceneName;

typedef struct {
    const char *name;
    const Mesh *mesh;
    vec3s origin, scale, tint;
    float yaw;
} Object;

enum { MAX_OBJECTS = 4 };

typedef struct {
    Object solids[MAX_OBJECTS], glass[MAX_OBJECTS];
    int solid_count, glass_count;
} Objects;

Objects scene_objects(SceneName name, bool crossed);
