/* What a draw is there for, as far as the facts can tell. */
#pragma once

#include "inspector/simulate/script.h"

/* Sets each action's placement, and whether it is glass or a cut-out. */
void find_intents(Script *script);

/* Whether its first clear has alpha 1. */
bool is_cleared_opaque(const Script *script);

/* Whether a draw that is not blended looks meant to be see-through. */
bool wants_blending(const Script *script, const Action *action);

/* Whether its shader multiplies a sprite's colour, as well as its alpha, by an opacity under 1. */
bool is_dimmed_by_opacity(const Action *action);

/* Whether they are one draw, or the back and the front faces of one object. */
bool are_one_object(const Action *a, const Action *b);

/* Whether it reads a texture that the frame has drawn into. */
bool reads_a_target(const Script *script, const Action *action);

/* The k-th texture that the draw reads, or NULL. */
const Texture *texture_of(const Script *script, const Action *action, int k);
