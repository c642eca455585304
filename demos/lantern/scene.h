/* The lantern's parts, and where its particles are. */
#pragma once

#include "demo.h"

enum { PANES = 6, FLAMES = 26, SMOKES = 22, MISTS = 12, PUFFS = FLAMES + SMOKES + MISTS };

typedef struct {
    vec3s centre;
    float size;
    vec4s color; /* premultiplied */
} Puff;

void upload_scene(Mesh *solids, Mesh panes[PANES]);
vec3s pane_centre(int pane);

/* Flames come first, then smoke, then the mist on the table. */
Puff puff_at(int number, float seconds);
