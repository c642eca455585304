/* A whole frame, ready to be played: one script for each pass, in order. */
#pragma once

#include "inspector/simulate/script.h"

/* Zero it before its first use. */
typedef struct {
    Script *scripts; /* an stb_ds array */
    int screen;      /* the index of the one that the user saw */
    int scene;       /* of the one that has most of what is seen there, which may be offscreen */
    char **texts;    /* an stb_ds array: the actions' names and origins */
} Simulation;

/* Joins the capture's passes where one continues another. The capture must stay where it is. */
void simulation_start(Simulation *simulation, Capture *capture);
void simulation_free(Simulation *simulation);
