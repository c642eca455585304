/* A fix for an author who makes each draw: lines to type around the draws, and their new order. */
#pragma once

#include "inspector/fixes/writer.h"

/* The lines for one draw, with GL calls as C spells them. All that `before` changes is put back by
 * `after`, so that no other draw changes. */
typedef struct {
    Message set_up; /* typed elsewhere, under headings of its own */
    Message before, after;
} Recipe;

typedef Recipe (*RecipeMaker)(const Writer *writer, Changed draw);

Recipe gl_recipe(const Writer *writer, Changed draw);
Recipe p5_recipe(const Writer *writer, Changed draw);

/* The part of gl_recipe that p5.js does not undo. */
void add_depth_test_and_faces(const Writer *writer, Recipe *recipe, Changed draw);

void write_recipes(Writer *writer, RecipeMaker make_recipe);
