/* The things that an author can put in another order: a library's meshes, or else single draws. */
#pragma once

#include "inspector/fixes/sample.h"

/* More than this are not listed one by one. */
enum { MOST_OBJECTS_LISTED = 12 };

/* A number that all actions of one object share. */
int object_of(const Script *script, const Action *action);

/* The events of the chosen actions' objects, in the order that leaves the least behind what is
 * drawn before it. `chosen` goes by the actions' indices. It is an stb_ds array. */
int *best_order(const Script *script, const Sample *sample, const bool *chosen);

/* How many objects a list of events has. */
int count_objects(const Script *script, const int *events);
