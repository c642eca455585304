/* The lists of values that several demos offer. */
#pragma once

#include "control.h"

#include <glad/gles2.h>

// clang-format off
#define NAMED(name) {#name, GL_##name}
// clang-format on

/* Which faces are drawn. FACES_BOTH is one draw with no culling. */
typedef enum {
    FACES_BOTH = 0,
    FACES_BACK = 1,
    FACES_FRONT = 2,
    FACES_BACK_THEN_FRONT = FACES_BACK | FACES_FRONT,
} Faces;

/* For the separate alpha factors and equation: "as for RGB". */
enum { SAME = 0xFFFF };

extern const Choice face_choices[], depth_functions[], blend_factors[], blend_equations[];
extern const Choice blend_factors_or_same[], blend_equations_or_same[];
