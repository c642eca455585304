#include "choices.h"

// clang-format off
#define FACTORS                                                \
    NAMED(ZERO),           NAMED(ONE),                         \
    NAMED(SRC_COLOR),      NAMED(ONE_MINUS_SRC_COLOR),         \
    NAMED(DST_COLOR),      NAMED(ONE_MINUS_DST_COLOR),         \
    NAMED(SRC_ALPHA),      NAMED(ONE_MINUS_SRC_ALPHA),         \
    NAMED(DST_ALPHA),      NAMED(ONE_MINUS_DST_ALPHA),         \
    NAMED(CONSTANT_COLOR), NAMED(ONE_MINUS_CONSTANT_COLOR),    \
    NAMED(CONSTANT_ALPHA), NAMED(ONE_MINUS_CONSTANT_ALPHA),    \
    NAMED(SRC_ALPHA_SATURATE)
// clang-format on

#define EQUATIONS NAMED(FUNC_ADD), NAMED(FUNC_SUBTRACT), NAMED(FUNC_REVERSE_SUBTRACT)

const Choice blend_factors[] = {FACTORS, {0}};
const Choice blend_factors_or_same[] = {{"same", SAME}, FACTORS, {0}};
const Choice blend_equations[] = {EQUATIONS, {0}};
const Choice blend_equations_or_same[] = {{"same", SAME}, EQUATIONS, {0}};

const Choice depth_functions[] = {
    NAMED(LESS),     NAMED(LEQUAL), NAMED(GREATER), NAMED(GEQUAL), NAMED(EQUAL),
    NAMED(NOTEQUAL), NAMED(ALWAYS), NAMED(NEVER),   {0},
};

const Choice face_choices[] = {
    {"both", FACES_BOTH},
    {"back", FACES_BACK},
    {"front", FACES_FRONT},
    {"back-front", FACES_BACK_THEN_FRONT},
    {0},
};
